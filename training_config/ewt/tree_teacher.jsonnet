// 1% of the labels, and three passes over the other sentences as a teacher labels them from their trees.
(import 'ewt.libsonnet') + (import '../recipe.libsonnet') + (import '../tree_teacher.libsonnet') + {
  local few = self.labelled_fraction < 0.05,
  local deberta = 'cross-encoder/nli-deberta-v3-xsmall',
  local layers = if self.transformer == deberta then { num_hidden_layers: 8 } else {},

  transformer:: deberta,
  model+: { encoder+: { overrides+: layers } },
  labelled_fraction:: 0.01,
  frames:: 'data/ewt/frames',
  // All of them.
  unlabelled_multiple:: 1 / self.labelled_fraction - 1,
  batch_size:: if few then 2 else 4,
  unlabelled_ratio:: if few then 12 else 6,
  epochs:: if few then 24 else 5,
  // The teacher reads the dependency trees, and prefers spans that are phrases of Penn's.
  dataset_reader+: { trees: 'data/ewt/ud/train.conllu', keep_phrases: true },
  // An epoch of few labels is over in seconds.
  trainer+: { checkpointer+: { save_completed_epochs: !few } },
}
