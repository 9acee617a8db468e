// A run on EWT's gold labels and the teacher's scores. The scored sentences are raw text with the
// teacher's trees and names, and the corpora that have their own.
(import 'en.libsonnet') + {
  seed:: 3,
  batch_size:: 8,
  examples_ratio:: 0.2,
  unlabelled_ratio:: 1.5,
  losses:: [
    { type: 'cross_entropy', weight: 0.6 },
    // In the scored sentences, the parse spans are the teacher's.
    { type: 'constituents', stream: 'unlabelled', weight: 0.2 },
    { type: 'distillation', stream: 'unlabelled', predicate_weight: 0.3, roleset_weight: 1 },
  ],
  data_loader+: {
    unlabelled_path: 'runs/en/scores',
    unlabelled_reader: $.held_out { type: 'srl_teacher_scores' },
  },
  model+: {
    teacher: { type: 'stored', path: 'runs/en/scores' },
    predicate_weight: 0.05,
    encoder+: { overrides+: { hidden_dropout_prob: 0.05 } },
    tagger+: { dropout: 0.1 },
    roleset_head+: { weight: 0.2 },
  },
}
