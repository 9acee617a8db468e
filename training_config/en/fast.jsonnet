// `en_fast`: the installed model goes on, and learns from the teacher.
(import 'taught.libsonnet') + {
  start_from:: 'en_fast',
  epochs:: 2,
  encoder_rate:: 2.5e-4,
  head_rate:: 1.5e-3,
}
