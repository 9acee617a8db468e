// The regimes of Mehta et al. 2018. Add one to a config built on srl.libsonnet.
// All but `b` and `j` start from B's archive, which `start_from` names.
{
  // The paper's tagger.
  highway: { model+: { tagger: { type: 'highway_lstm' } } },

  b: { losses:: [{ type: 'cross_entropy' }] },
  j: {
    si_weight:: 0.5,
    losses:: [
      { type: 'cross_entropy', weight: 0.5 },
      { type: 'si', weight: config.si_weight },
    ],
    local config = self,
  },
  b_further: self.b,
  b_si: {
    unlabelled_multiple:: 5,
    anchor_weight:: 0.005,
    losses:: [
      { type: 'si', stream: 'unlabelled' },
      { type: 'anchor', stream: 'unlabelled', weight: config.anchor_weight },
    ],
    model+: { predicate_weight: 0 },
    local config = self,
  },
  b_j: {
    unlabelled_multiple:: 5,
    si_weight:: 1,
    centred:: false,
    losses:: [
      { type: 'cross_entropy' },
      { type: 'si', stream: 'unlabelled', weight: config.si_weight, [if config.centred then 'centred']: true },
    ],
    local config = self,
  },
}
