// The model and the two stages of Li et al. 2020. Add one to a config built on srl.libsonnet.
{
  stage_one: {
    transformer:: 'FacebookAI/roberta-base',
    epochs:: 30,
    encoder_rate:: 3e-5,
    head_rate:: self.encoder_rate,
    losses:: [{ type: 'crf' }],
    model+: {
      encoder+: { pooling: 'sum' },
      tagger: { type: 'pair' },
      decoder: { type: 'viterbi' },
    },
  },
  // It starts from stage one's archive. With all three weights at 0, it is the control.
  stage_two: self.stage_one {
    epochs:: 5,
    encoder_rate:: 1e-5,
    unique_weight:: 0,
    frame_weight:: 0,
    overlap_weight:: 0,
    losses+:: [
      { type: 'unique_roles', weight: config.unique_weight },
      { type: 'frame_roles', weight: config.frame_weight },
      { type: 'exclusive_overlap', weight: config.overlap_weight },
    ],
    local config = self,
  },
}
