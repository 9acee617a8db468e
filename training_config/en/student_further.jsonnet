// `en` goes on for one epoch of EWT, with three scored sentences for each. It has seen both before,
// so dropout is on.
(import 'student.jsonnet') + {
  seed:: 3,
  start_from:: 'runs/en/student/model.tar.gz',
  batch_size:: 8,
  unlabelled_ratio:: 3,
  gold_weight:: 0.6,
  model+: {
    encoder+: { overrides+: { hidden_dropout_prob: 0.1 } },
    tagger+: { dropout: 0.1 },
  },
}
