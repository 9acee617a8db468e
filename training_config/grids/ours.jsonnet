// Our recipe, beside its controls and the papers' best method, with no parse at test time.
// `Ours` is recipe.libsonnet. Every row has the same frames and roleset head.
local grid = import 'grid.libsonnet';

local ours = (import '../ewt/joint_ssl.jsonnet') + grid.little_validation;
local control = (import '../ewt/control.jsonnet') + grid.little_validation;
local plain = ours { sisters_weight:: 0, constituents_weight:: 0, self_training+:: { use_parse: false } };
// Its SI weights are those that mehta.jsonnet chose.
local mehta = control {
  unlabelled_multiple:: 5,
  unlabelled_ratio:: 1,
  losses+:: [{ type: 'si', stream: 'unlabelled', weight: if config.labelled_fraction < 0.05 then 0.003 else 0.1 }],
  local config = self,
};
local first_stage = { epochs:: 30, unlabelled_ratio:: 1, self_training_weight:: 0 };
local further(epochs) = {
  epochs:: epochs,
  unlabelled_ratio:: 1,
  warm_up:: 0,
  encoder_rate:: 2e-4,
  head_rate:: 2e-3,
};

// It has the encoder of the other rows.
local taught = (import '../ewt/tree_teacher.jsonnet') + grid.no_parser + { transformer:: control.transformer };
// The same steps on the same labels, with none of the other sentences.
local untaught = taught { unlabelled_multiple:: 0, teacher_weight:: 0 };
// First run benchmarks/parser_trees.py.
local parsed = taught { dataset_reader+: { trees: 'data/ewt/parsed.conllu', keep_phrases: false } };

local from_words = { evaluations: { test: grid.test, 'from words': grid.test { given_predicates: false } } };
local row(name, config, controls=['Control']) = { name: name, config:: config, controls: controls };
local stage(name, config) = row(name, config, []) { evaluations: {} };
local both = ['Control', 'Plain self-training'];
local at(fraction, seeds, regimes) = [each { fractions: [fraction], seeds: seeds } for each in regimes];

{
  evaluations: { test: grid.test },
  regimes:
    at(0.01, [1, 2, 3], [
      stage('Labels', control + first_stage),
      stage('Trees', ours + first_stage),
      row('Control', control + further(8), []) { start_from: 'Labels' },
      row('Mehta et al.', mehta + further(8)) { start_from: 'Labels' },
      row('Plain self-training', plain + further(8)) { start_from: 'Labels' },
      row('Ours', ours + further(8), both) { start_from: 'Trees' },
    ])
    + at(0.1, [1, 2], [
      row('Control', control, []),
      row('Mehta et al.', mehta + further(5)) { start_from: 'Control' },
      row('Plain self-training', plain),
      row('Ours', ours, both) + from_words,
    ])
    + at(0.01, [1, 2], [row("Tree teacher's control", untaught, [])])
    + at(0.1, [1], [row("Tree teacher's control", untaught, [])])
    + at(0.01, [1, 2], [row('Tree teacher', taught, ["Tree teacher's control"])])
    + at(0.1, [1], [row('Tree teacher', taught, ["Tree teacher's control"])])
    + at(0.01, [1], [row("Tree teacher, a parser's trees", parsed, ["Tree teacher's control", 'Tree teacher'])])
    + at(1, [1], [row('Control', import '../ewt/all_labels.jsonnet', []) + from_words]),
}
