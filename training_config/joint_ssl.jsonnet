// The joint semi-supervised labeller, on the bundled sample. For real figures, see ewt/.
(import 'srl.libsonnet') + (import 'recipe.libsonnet') + {
  train:: 'sample/train.jsonl',
  dev:: 'sample/dev.jsonl',
  // A third of the sentences keep only their trees.
  labelled_fraction:: 0.67,
  unlabelled_multiple:: 0.49,
  unlabelled_ratio:: 0.5,
  epochs:: 15,
  validated_epochs:: 3,
  // With few labels, a larger weight drops arguments.
  losses+:: [{ type: 'si', stream: 'unlabelled', weight: 0.003, start_epoch: $.warm_up, optional: true }],
}
