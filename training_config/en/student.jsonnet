// `en`: the lower layers of the small DeBERTa-v3 learn from gold labels and from `en_large`.
(import 'taught.libsonnet') + (import 'student.libsonnet') + {
  epochs:: 5,
  encoder_rate:: 2.5e-4,
  head_rate:: 2.5e-3,
  trainer+: { learning_rate_scheduler+: { cut_frac: 0.12 } },
}
