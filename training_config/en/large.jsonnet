// `en_large`: low-rank changes to DeBERTa-v3, from EWT's roles and trees, the frame files' examples,
// and sentences that have only a tree or names. The package holds only those changes and the heads.
(import 'en.libsonnet') + (import 'large.libsonnet') + {
  epochs:: 4,
  batch_size:: 16,
  encoder_rate:: 7e-4,
  head_rate:: 2e-3,
  examples_ratio:: 0.06,
  unlabelled_ratio:: 0.25,
  model+: {
    encoder+: {
      overrides+: { hidden_dropout_prob: 0.05 },
      low_rank: { rank: 32, first_layer: 3, rounded: true },
    },
    tagger+: { dropout: 0.15 },
  },
  trainer+: { learning_rate_scheduler+: { cut_frac: 0.05 } },
}
