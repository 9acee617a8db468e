// Finnish at 100 and 600 labelled sentences, by head words, with no tree at test time.
local grid = import 'grid.libsonnet';
local finnish = (import '../finnish/finnish.jsonnet') + grid.no_parser;

local control = finnish { trees:: null };
local taught = finnish + (import '../tree_teacher.libsonnet');
local further = { epochs:: if self.labelled_fraction < 0.5 then 10 else 3 };
local heads(split) = { corpus: 'data/finnish/%s.conllu' % split, heads: true };
// The roles that both EWT and the Finnish PropBank have.
local shared = heads('test') {
  roles: ['ARG%d' % each for each in std.range(0, 4)]
         + ['ARGM-' + each for each in std.split('ADV CAU DIR DIS EXT LOC MNR MOD NEG PRD REC TMP', ' ')],
};

{
  fractions: [1 / 6, 1],
  seeds: [1],
  evaluations: { test: heads('test'), dev: heads('dev'), 'shared roles': shared },
  regimes: [
    {
      name: 'Heads alone',
      fractions: [1 / 6],
      config:: control {
        reader+:: { heads_to_spans: false },
        sisters_weight:: 0,
        constituents_weight:: 0,
        model+: { head_weight: 0, decoder: { type: 'exact' } },
      },
    },
    { name: 'Control', config:: control },
    { name: 'Trees', config:: finnish, controls: ['Control'] },
    { name: "Tree teacher's control", fractions: [1 / 6], config:: taught { trees:: null } },
    { name: 'Tree teacher', fractions: [1 / 6], config:: taught, controls: ["Tree teacher's control"] },
    { name: 'EWT alone', config:: (import '../ewt/multilingual.jsonnet') + grid.no_parser, evaluations: { 'shared roles': shared } },
    { name: 'From EWT, control', config:: control + further, start_from: 'EWT alone', controls: ['Control'] },
    { name: 'From EWT, trees', config:: finnish + further, start_from: 'EWT alone', controls: ['From EWT, control', 'Trees'] },
  ],
}
