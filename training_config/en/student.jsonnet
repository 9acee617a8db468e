// `en`: the ready model goes on learning from the teacher's scores on raw text, with some of EWT's
// gold labels in each step.
(import 'en.libsonnet') + (import 'student.libsonnet') + {
  start_from:: 'en',
  epochs:: 1,
  batch_size:: 4,
  // `srl build` sets it so that each scored sentence is seen once.
  unlabelled_ratio:: 11,
  examples_ratio:: 0.25,
  examples_max_words:: 25,
  encoder_rate:: 1.2e-4,
  head_rate:: 8e-4,
  // A step has few gold sentences, so their losses are noisy, and weigh little.
  gold_weight:: 0.3,
  losses:: [
    { type: 'cross_entropy', weight: $.gold_weight },
    // In raw text, the parse spans are the teacher's.
    { type: 'constituents', stream: 'unlabelled', weight: 0.2 },
    { type: 'distillation', stream: 'unlabelled', predicate_weight: 0.3, roleset_weight: 1 },
  ],
  // The dependency trees teach it head words.
  dataset_reader+: { trees: 'data/ewt/ud/train.conllu', keep_phrases: true },
  data_loader+: { unlabelled_path: 'runs/en/scores', unlabelled_reader: 'srl_teacher_scores' },
  model+: {
    // It sees each sentence once, so it cannot overfit, and dropout would only slow it down.
    encoder+: { overrides+: { hidden_dropout_prob: 0 } },
    tagger+: { dropout: 0 },
    teacher: { type: 'stored', path: 'runs/en/scores' },
    predicate_weight: 0.05,
    roleset_head+: { weight: 0.2 },
    head_weight: 0.02,
    decoder+: { argument_penalty: 1 },
  },
  // `benchmarks/learning_curve.py` scores these checkpoints.
  trainer+: { checkpointer: { save_every_num_batches: 500, keep_most_recent_by_count: null } },
}
