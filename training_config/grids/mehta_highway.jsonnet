// The tagger of Mehta et al. 2018, with a frozen MiniLM in ELMo's place.
local grid = import 'grid.libsonnet';
local papers = import '../ewt/papers.libsonnet';

local highway = grid.unsearched + (import '../mehta.libsonnet').highway + {
  batch_size:: 8,
  model+: { encoder+: { frozen: true }, precision: 'float32' },
};
local further = highway { epochs:: 2, head_rate:: 3e-4 };

{
  fractions: [0.01],
  seeds: [1],
  evaluations: { viterbi: grid.viterbi { fraction: 0.25 } },
  regimes: [
    { name: 'B', config:: papers.b + highway { epochs:: 15, head_rate:: 1.5e-3 } },
    { name: 'B-further', config:: papers.b_further + further, start_from: 'B', controls: ['B'] },
    { name: 'B-J5x', config:: papers.b_j + further, start_from: 'B', controls: ['B', 'B-further'] },
  ],
}
