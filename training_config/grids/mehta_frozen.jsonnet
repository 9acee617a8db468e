// The shape of Mehta et al. 2018, at a size for one core: a frozen encoder under a highway LSTM,
// with as many propositions as their 1%. Their LSTM has 8 layers of 300, over ELMo.
local grid = import 'grid.libsonnet';
local papers = import '../ewt/papers.libsonnet';

local frozen = grid.little_validation + grid.no_parser + {
  transformer:: 'sentence-transformers/all-MiniLM-L12-v2',
  model+: {
    // The middle of a sentence encoder knows more of syntax than its top.
    encoder+: { frozen: true, overrides+: { num_hidden_layers: 6 } },
    tagger: { type: 'highway_lstm', num_layers: 4, hidden_size: 96, indicator_dim: 16 },
    decoder: { type: 'viterbi' },
    predicate_weight: 0,
    head_weight: 0,
    precision: 'float32',
  },
  trainer+: { checkpointer+: { save_completed_epochs: false } },
};
// AllenNLP's starting weights halve the signal in each layer, which a short schedule cannot repair.
local wide_start = {
  model+: { initializer: { regexes: [['input_linearity.weight', { type: 'orthogonal', gain: 2 }]] } },
};
local further = frozen { epochs:: 3, head_rate:: 2e-3 };
local b_j(name, centred) = {
  name: name,
  config:: papers.b_j + further + {
    reader+:: { span_rule: 'phrases' },
    centred:: centred,
    // Each unlabelled sentence is seen once.
    data_loader+: { unlabelled_ratio: 5 / 3 },
  },
  start_from: 'B',
  controls: ['B', 'B-further'],
} + grid.search({ si_weight: [0.1, 1] });

{
  fractions: [0.069],
  seeds: [1, 2],
  evaluations: { viterbi: grid.viterbi { span_rule: 'phrases' } },
  regimes: [
    { name: 'B', config:: papers.b + frozen + wide_start + { epochs:: 12, batch_size:: 8, head_rate:: 6e-3 } },
    { name: 'B-further', config:: papers.b_further + further, start_from: 'B', controls: ['B'] },
    b_j('B-J5x', false),
    b_j('B-J5x, centred', true),
    // Every tagging is rewarded, so the loss is plain self-training.
    b_j('B-J5x, no trees', false) {
      config+:: { constraints:: ['any_span'], dev:: grid.little_validation.dev },
      search: {},
      settings_from: 'B-J5x',
      controls+: ['B-J5x'],
    },
  ],
}
