// Other trees and predicates than the gold ones of Penn's treebank, on the same labels and the same
// other sentences. For the last row, first run benchmarks/parser_trees.py.
local grid = import 'grid.libsonnet';

local ud = (import '../ewt/ud_trees.jsonnet') + grid.little_validation + grid.no_parser;
local penn = ud { dataset_reader+: { trees:: null } };
local none = penn { sisters_weight:: 0, constituents_weight:: 0, self_training+:: { use_parse: false } };
local row(name, config) = { name: name, config:: config, controls: ['No trees', 'Penn trees'] };

{
  fractions: [0.01],
  seeds: [1, 2],
  evaluations: { test: grid.test },
  regimes: [
    { name: 'No trees', config:: none },
    { name: 'Penn trees', config:: penn, controls: ['No trees'] },
    row('UD trees', ud),
    row('Penn trees, verbs as predicates', penn { dataset_reader+: { unlabelled_predicates: 'verbs' } }),
    row("Penn trees, the model's predicates", penn { dataset_reader+: { unlabelled_predicates: 'model' } }),
    row('Penn trees, 20% noise', penn { dataset_reader+: { parse_noise: 0.2 } }),
    row("A parser's trees and verbs", ud {
      dataset_reader+: { trees: 'data/ewt/parsed.conllu', unlabelled_predicates: 'verbs' },
    }),
  ],
}
