// The best recipe that a laptop trains in half an hour: 10% of the labels, and 5 times as many trees.
(import 'ewt.libsonnet') + (import '../recipe.libsonnet') + {
  frames:: 'data/ewt/frames',
  unlabelled_ratio:: 2,
}
