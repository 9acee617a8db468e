// Our recipe, beside its control and the papers' best method, with no parse at test time.
local grid = import 'grid.libsonnet';
local papers = import '../ewt/papers.libsonnet';
local mehta = (import 'mehta.jsonnet').regimes;

local recipe = import '../ewt/joint_ssl.jsonnet';
local scarce = grid.unsearched { epochs:: 30, unlabelled_multiple:: 10, unlabelled_ratio:: 1 };
local plain = {
  sisters_weight:: 0,
  constituents_weight:: 0,
  self_training+:: { use_parse: false },
};
local from_words = { 'from words': grid.exact { given_predicates: false } };

local regimes(fraction, seeds, ours, others) = [
  each { fractions: [fraction], seeds: seeds }
  for each in [
    { name: 'Control', config:: papers.b + grid.unsearched },
    [each for each in mehta if each.name == 'B-J5x' && each.fractions == [fraction]][0] {
      name: 'Mehta et al.',
      start_from: 'Control',
      controls: ['Control'],
    },
  ] + others + [{
    name: 'Ours',
    config:: ours,
    controls: ['Control'] + [each.name for each in others],
    evaluations: { exact: grid.exact } + from_words,
  }]
];
local all_labels = [
  { name: 'Five epochs', config:: import '../ewt/all_labels.jsonnet', evaluations: {} },
  {
    name: 'Control',
    config:: import '../ewt/all_labels_further.jsonnet',
    start_from: 'Five epochs',
    evaluations: { exact: grid.exact } + from_words,
  },
];
local self_training(config) = { name: 'Plain self-training', config:: config + plain, controls: ['Control'] };

{
  evaluations: { exact: grid.exact },
  regimes: regimes(0.1, [1], recipe, [])
           + regimes(0.01, [1], recipe + scarce, [self_training(recipe + scarce)])
           + [each { fractions: [1], seeds: [1] } for each in all_labels],
}
