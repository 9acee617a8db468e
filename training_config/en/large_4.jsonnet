// The last stage of `en_large`, at lower rates.
(import 'large_3.jsonnet') + {
  start_from:: 'runs/en/large_3/model.tar.gz',
  seed:: 4,
  epochs:: 3,
  encoder_rate:: 3.5e-4,
  head_rate:: 7e-4,
  parser_rate:: 9e-4,
  examples_ratio:: 0.2,
  unlabelled_ratio:: 0.1,
}
