// Our recipe, beside its controls and the papers' best method, with no parse at test time.
local grid = import 'grid.libsonnet';
local mehta = (import 'mehta.jsonnet').regimes;
local ablation = (import 'ablation.jsonnet').regimes;

// Each model decodes as its config says.
local test = { test: grid.exact { decoder: null } };
local from_words = { evaluations: test { 'from words': test.test { given_predicates: false } } };
local named(regimes, name) = [each for each in regimes if each.name == name][0];
local at(fraction, regimes) = [each { fractions: [fraction], seeds: [1] } for each in regimes];

local baselines(fraction) =
  local own = [each for each in mehta if each.fractions == [fraction]];
  [
    named(own, 'B') { name: 'Control' },
    named(own, 'B-J5x') { name: 'Mehta et al.', start_from: 'Control', controls: ['Control'] },
  ];

{
  evaluations: test,
  regimes:
    at(0.1, baselines(0.1) + [
      { name: 'Ours', config:: import '../ewt/joint_ssl.jsonnet', controls: ['Control'] } + from_words,
    ])
    + at(0.01, baselines(0.01) + [
      named(ablation, 'Plain self-training'),
      named(ablation, 'Trees') { evaluations: {}, controls: [] },
      named(ablation, 'Self-training within the parse') {
        name: 'Ours',
        controls: ['Control', 'Plain self-training'],
      },
    ])
    + at(1, [{ name: 'Control', config:: import '../ewt/all_labels.jsonnet' } + from_words]),
}
