// A sixth epoch on every label, at lower rates.
(import 'all_labels.jsonnet') {
  start_from:: 'runs/all_labels/model.tar.gz',
  epochs:: 1,
  encoder_rate:: 1e-4,
  head_rate:: 1e-3,
}
