// `en`: the installed model goes on with gold labels alone, roles and trees.
(import 'en.libsonnet') + (import 'student.libsonnet') + {
  start_from:: 'en',
  epochs:: 2,
  encoder_rate:: 1.5e-4,
  head_rate:: 8e-4,
  examples_ratio:: 0.2,
  unlabelled_ratio:: 0.56,
  model+: { tagger+: { dropout: 0.15 } },
}
