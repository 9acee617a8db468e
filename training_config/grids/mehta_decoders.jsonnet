// Table 4 of Mehta et al. 2018: each decoder on the models B and B-J5x of mehta.jsonnet.
local grid = import 'grid.libsonnet';
local mehta = (import 'mehta.jsonnet').regimes;

// Gradient-based inference is slow, so it and its baseline get a quarter of the corpus.
local quarter = { fraction: 0.25, against: 'viterbi on a quarter' };

{
  evaluations: { viterbi: grid.viterbi, 'viterbi on a quarter': grid.viterbi { fraction: 0.25 } } + {
    [decoder + ', ' + rule]: grid.viterbi {
      decoder: decoder,
      parse: true,
      span_rule: rule,
      against: 'viterbi',
    } + if decoder == 'gradient' then quarter else {}
    for decoder in ['exact', 'astar', 'gradient']
    for rule in ['phrases_and_words', 'phrases']
  },
  regimes: [regime { seeds: [1], controls: [] } for regime in mehta if std.member(['B', 'B-J5x'], regime.name)],
}
