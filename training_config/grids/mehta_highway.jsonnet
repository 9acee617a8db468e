// The tagger of Mehta et al. 2018, with a frozen MiniLM in ELMo's place.
local grid = import 'grid.libsonnet';
local papers = import '../ewt/papers.libsonnet';

local highway = grid.little_validation + (import '../mehta.libsonnet').highway + {
  batch_size:: 8,
  model+: { encoder+: { frozen: true }, precision: 'float32' },
};
// AllenNLP's starting weights halve the signal in each layer, which a short schedule cannot repair.
local wide_start = {
  model+: { initializer: { regexes: [['input_linearity.weight', { type: 'orthogonal', gain: 4 }]] } },
};
local further = highway { epochs:: 2, head_rate:: 3e-4 };

{
  fractions: [0.01],
  seeds: [1],
  evaluations: { viterbi: grid.viterbi },
  regimes: [
    { name: 'B', config:: papers.b + highway { epochs:: 25, head_rate:: 1.5e-3 } + wide_start },
    { name: 'B-further', config:: papers.b_further + further, start_from: 'B', controls: ['B'] },
    { name: 'B-J5x', config:: papers.b_j + further, start_from: 'B', controls: ['B', 'B-further'] },
  ],
}
