// The recipe's model, trained further with the trees of all the unlabelled sentences.
(import 'joint_ssl.jsonnet') {
  start_from:: 'runs/joint/model.tar.gz',
  unlabelled_multiple:: 9,
  unlabelled_ratio:: 3.6,
  epochs:: 5,
  warm_up:: 0,
  encoder_rate:: 2e-4,
  head_rate:: 2e-3,
  // Over so many steps, a teacher that follows closely drifts along with its student.
  self_training+:: { threshold: 0.5 },
  model+: { teacher: { decay: 0.995 } },
}
