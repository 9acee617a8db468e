// The tree teacher and its control. Grid `ours` has the same runs with MiniLM.
local grid = import 'grid.libsonnet';

local taught = (import '../ewt/tree_teacher.jsonnet') + grid.no_parser + grid.little_validation;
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
