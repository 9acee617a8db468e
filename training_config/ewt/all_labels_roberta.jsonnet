// The most accurate model: RoBERTa on every label, with the recipe's losses on the same sentences' trees.
(import 'ewt.libsonnet') + (import '../recipe.libsonnet') + {
  transformer:: 'FacebookAI/roberta-base',
  labelled_fraction:: 1,
  unlabelled_multiple:: 0,
  self_training_weight:: 0,
  frames:: 'data/ewt/frames',
  epochs:: 4,
  batch_size:: 24,
  encoder_rate:: 8e-5,
  head_rate:: 2e-3,
  // The lowest four layers keep their weights, which saves a quarter of the time.
  trainer+: { no_grad: ['\\.embeddings\\.', '\\.layer\\.[0-3]\\.'] },
}
