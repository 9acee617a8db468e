// The second stage of `en_large`. After the first, it does not yet fit its training data.
(import 'large.jsonnet') + {
  start_from:: 'runs/en/large/model.tar.gz',
  seed:: 2,
  epochs:: 2,
  encoder_rate:: 5.5e-4,
  head_rate:: 1.3e-3,
  parser_rate:: 1.6e-3,
  examples_ratio:: 0.12,
  unlabelled_ratio:: 0.2,
  trainer+: { learning_rate_scheduler+: { cut_frac: 0.03 } },
}
