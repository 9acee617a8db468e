// The third stage of `en_large`.
(import 'large_2.jsonnet') + {
  start_from:: 'runs/en/large_2/model.tar.gz',
  seed:: 3,
  epochs:: 5,
  encoder_rate:: 6e-4,
  examples_ratio:: 0.15,
  unlabelled_ratio:: 0.15,
}
