// The settings in the two papers. Add one to a corpus's .libsonnet.
local mehta = import 'mehta.libsonnet';
local li = import 'li.libsonnet';
local after = import 'stages.libsonnet';

// Where Mehta et al. are silent, we follow He et al. 2017: Adadelta, and 80 examples a batch, which
// is about 24 sentences.
local elmo_lstm = mehta.highway {
  elmo:: { options_file: 'data/elmo/options.json', weight_file: 'data/elmo/weights.hdf5' },
  epochs:: 150,
  batch_size:: 24,
  reader+:: { span_rule: 'phrases', token_indexers: { elmo: { type: 'elmo_characters' } } },
  model+: {
    encoder: {
      type: 'embedder',
      embedder: { token_embedders: { elmo: { type: 'elmo_token_embedder' } + config.elmo } },
    },
    decoder: { type: 'viterbi' },
    predicate_weight: 0,
    precision: 'float32',
  },
  trainer+: {
    patience: 20,
    optimizer: { type: 'adadelta', rho: 0.95 },
    learning_rate_scheduler:: null,
  },
  local config = self,
};
local from_b(rate) = after(elmo_lstm + mehta.b) {
  // The paper's shares are 0.01 and 0.1. With all the labels, no sentence would be left unlabelled.
  labelled_fraction:: 0.1,
  start_from:: 'runs/b/model.tar.gz',
  trainer+: { patience: 10, optimizer: { type: 'sgd', lr: rate } },
};

local roberta = {
  // With a share of the labels, models are chosen on the same share of dev.
  validation_data_path: { path: config.dev, fraction: config.labelled_fraction },
  model+: { encoder+: { overrides: {}, tune_embeddings: true }, predicate_weight: 0 },
  local config = self,
};
local stage_two = li.stage_two + roberta + after(li.stage_one + roberta) {
  start_from:: 'runs/stage_one/model.tar.gz',
  frames:: 'data/frames',
};

{
  b: elmo_lstm + mehta.b,
  j: elmo_lstm + mehta.j,
  b_further: elmo_lstm + mehta.b_further + from_b(0.05),
  b_si: elmo_lstm + mehta.b_si + from_b(0.01),
  b_j: elmo_lstm + mehta.b_j + from_b(0.05),

  stage_one: li.stage_one + roberta,
  control: stage_two,
  // Each argument is λ_U, λ_F and λ_O: with 3% of the labels, and with all.
  tuned(scarce, full):: stage_two {
    local weights = if self.labelled_fraction < 1 then scarce else full,
    unique_weight:: weights[0],
    frame_weight:: weights[1],
    overlap_weight:: weights[2],
  },
}
