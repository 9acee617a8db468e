// Cutting `en` down loses much of what it learnt from EWT, and the first run has little gold to
// give it back. So `en_fast` goes on for two epochs of EWT, with three scored sentences for each.
(import 'fast.jsonnet') + {
  seed:: 3,
  start_from:: 'runs/en/fast/model.tar.gz',
  epochs:: 2,
  batch_size:: 8,
  unlabelled_ratio:: 3,
  encoder_rate:: 2.5e-4,
  head_rate:: 1.5e-3,
  gold_weight:: 0.6,
  model+: { shrink_start: false },
}
