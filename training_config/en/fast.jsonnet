// `en_fast`: the run that made `en` is cut down, and learns from the same teacher.
(import 'taught.libsonnet') + (import 'fast.libsonnet') + {
  start_from:: 'runs/en/student/model.tar.gz',
  epochs:: 3,
  encoder_rate:: 2.5e-4,
  head_rate:: 1.5e-3,
  model+: { shrink_start: true },
}
