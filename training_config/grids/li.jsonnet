// Structured tuning, after Li et al. 2020, at 3% of the labels.
local grid = import 'grid.libsonnet';
local papers = import '../ewt/papers.libsonnet';

local second(name) = {
  name: name,
  config:: papers.stage_two + grid.unsearched,
  start_from: 'Stage one',
  controls: ['Control'],
};

{
  fractions: [0.03],
  seeds: [1, 2, 3],
  evaluations: { viterbi: grid.viterbi },
  regimes: [
    { name: 'Stage one', config:: papers.stage_one + grid.unsearched, evaluations: {} },
    second('Control') { controls: [] },
    second('+U') + grid.search({ unique_weight: [1, 4] }),
    second('+U,F') + grid.search({ frame_weight: [0.5, 2] }) { settings_from: '+U' },
    second('+U,F,O') + grid.search({ overlap_weight: [0.1, 1] }) { settings_from: '+U,F' },
    second('Control, beams') {
      seeds: [1],
      controls: [],
      evaluations: {
        dev: grid.viterbi { corpus: 'data/ewt/dev.gold_conll', beam_sizes: [1, 2, 4, 6] },
      },
    },
  ],
}
