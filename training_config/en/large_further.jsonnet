// The teacher goes on for three more epochs. The `sisters` loss is off, so the tagger learns
// only the roles.
(import 'large.jsonnet') + {
  seed:: 2,
  start_from:: 'runs/en/large/model.tar.gz',
  epochs:: 3,
  encoder_rate:: 7e-4,
  head_rate:: 1.2e-3,
  examples_ratio:: 0.29,
  sisters_weight:: 0,
}
