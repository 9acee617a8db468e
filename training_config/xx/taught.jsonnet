// The second run of `xx`: EWT again, and the other languages' trees with the teachers' roles.
(import 'english.jsonnet') + {
  local config = self,

  seed:: 2,
  start_from:: 'runs/xx/english/model.tar.gz',
  batch_size:: 5,
  // One pass over the scored sentences.
  unlabelled_ratio:: 2.5,
  encoder_rate:: 8e-4,
  head_rate:: 1.5e-3,
  // At 0, the trees teach the parser and the phrases, but no roles. That is the control.
  teacher_weight:: 1,
  losses:: [
    { type: 'cross_entropy', weight: 0.7 },
    { type: 'constituents', stream: 'both', weight: 0.1 },
    { type: 'distillation', stream: 'unlabelled', weight: config.teacher_weight, predicate_weight: 0.3 },
  ],
  data_loader+: {
    unlabelled_path: 'runs/xx/scores',
    unlabelled_reader: 'srl_teacher_scores',
    unlabelled_ratio: config.unlabelled_ratio,
  },
  model+: {
    teacher: { type: 'stored', path: 'runs/xx/scores' },
    language: 'mul',
    head_weight: 0.05,
    parser_head+: { weight: 0.15 },
    decoder+: { argument_penalty: 0.5 },
  },
}
