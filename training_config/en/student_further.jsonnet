// The second run of `en`, which learns from the teacher.
(import 'taught.libsonnet') + (import 'student.libsonnet') + {
  start_from:: 'runs/en/student/model.tar.gz',
  encoder_rate:: 1.2e-4,
  head_rate:: 8e-4,
  parser_rate:: 1.2e-3,
  model+: { roleset_head+: { weight: 0.2 } },
}
