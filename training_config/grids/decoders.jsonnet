// Inference with gold parses, after Mehta et al. 2018: each decoder under both parse-span rules.
local grid = import 'grid.libsonnet';
local mehta = (import 'mehta.jsonnet').regimes;

{
  evaluations: { viterbi: grid.viterbi } + {
    [decoder + ', ' + rule]: grid.viterbi {
      decoder: decoder,
      parse: true,
      span_rule: rule,
      against: 'viterbi',
    }
    for decoder in ['exact', 'astar', 'gradient']
    for rule in ['phrases_and_words', 'phrases']
  },
  regimes: [each { seeds: [1], controls: [] } for each in mehta if std.member(['B', 'B-J5x'], each.name)],
}
