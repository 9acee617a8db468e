// The tree teacher with the lower layers of the small DeBERTa-v3. Grid `ours` has the same runs with MiniLM.
local grid = import 'grid.libsonnet';

local deberta = {
  transformer:: 'cross-encoder/nli-deberta-v3-xsmall',
  model+: { encoder+: { overrides+: { num_hidden_layers: 8 } } },
};
local taught = (import '../ewt/tree_teacher.jsonnet') + deberta + grid.no_parser;
// The same steps on the same labels, with none of the other sentences.
local untaught = taught { unlabelled_multiple:: 0, teacher_weight:: 0 };

{
  fractions: [0.01, 0.1],
  seeds: [1],
  evaluations: { dev: grid.dev, test: grid.test },
  regimes: [
    { name: 'Control', config:: untaught },
    { name: 'Tree teacher', config:: taught, controls: ['Control'] },
  ],
}
