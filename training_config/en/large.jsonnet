// `en_large`, the teacher: all of RoBERTa, on EWT with its trees and on the frame files' examples.
// It trains low-rank changes and the heads, and those are all that the package holds of it.
(import 'en.libsonnet') + (import 'large.libsonnet') + {
  epochs:: 4,
  validated_epochs:: 3,
  encoder_rate:: 8e-4,
  head_rate:: 2e-3,
  // Each short example once. They have most of the labels for a third of the words.
  examples_ratio:: 0.22,
  examples_max_words:: 20,
  // The dependency trees teach it head words.
  dataset_reader+: { trees: 'data/ewt/ud/train.conllu', keep_phrases: true },
  model+: {
    encoder+: { low_rank: { rank: 32, first_layer: 3, rounded: true } },
    head_weight: 0.05,
    decoder+: { argument_penalty: 1 },
  },
  trainer+: { checkpointer+: { save_every_num_seconds: 600 } },
}
