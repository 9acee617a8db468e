// `en_large`: all of RoBERTa, on EWT's roles and trees, GUM's trees and the frame
// files' examples. It goes on with the installed model's low-rank changes and heads, and those are
// all that the package holds of it.
(import 'en.libsonnet') + (import 'large.libsonnet') + {
  seed:: 2,
  start_from:: 'en_large',
  epochs:: 1,
  encoder_rate:: 4e-4,
  head_rate:: 8e-4,
  examples_ratio:: 0.15,
  unlabelled_ratio:: 0.45,
  model+: { encoder+: { low_rank: { rank: 32, first_layer: 3, rounded: true } } },
}
