// `en_fast`: fewer layers of the small DeBERTa-v3 learn from the same labels and the same teacher as `en`.
(import 'taught.libsonnet') + (import 'fast.libsonnet') + {
  epochs:: 6,
  encoder_rate:: 3.5e-4,
  head_rate:: 3e-3,
}
