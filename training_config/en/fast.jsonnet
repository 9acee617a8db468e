// `en_fast`: the new `en` is cut down, and then learns from the same scores again.
(import 'student.jsonnet') + (import 'fast.libsonnet') + {
  seed:: 2,
  start_from:: 'runs/en/student_further/model.tar.gz',
  encoder_rate:: 5e-4,
  head_rate:: 3e-3,
  gold_weight:: 0.15,
  model+: { shrink_start: true },
}
