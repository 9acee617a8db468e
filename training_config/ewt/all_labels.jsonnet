// Supervised training on every label, with rolesets and no use of the trees.
(import 'ewt.libsonnet') {
  labelled_fraction:: 1,
  frames:: 'data/ewt/frames',
  epochs:: 5,
  encoder_rate:: 3e-4,
  head_rate:: 3e-3,
  model+: { roleset_head: { weight: 0.5 } },
}
