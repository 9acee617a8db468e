// The recipe for a language with few labels and a Universal Dependencies treebank.
// Set `language`, `train`, `dev` and `trees`.
(import 'srl.libsonnet') + (import 'recipe.libsonnet') + {
  local config = self,
  // `xx` knows PropBank's roles, and many languages' trees. It has a shape and rates of its own.
  local from_xx = config.start_from == 'xx',

  language:: error 'set `language` to its ISO 639 code',
  // CoNLL-U with no roles, or null.
  trees:: error 'set `trees` to the path of a treebank',
  transformer:: if from_xx then super.transformer else 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  // Half of its layers take half the time.
  layers:: if from_xx then 8 else 6,
  // For about 100 labelled sentences.
  epochs:: if from_xx then 5 else 25,
  batch_size:: 8,
  encoder_rate:: if from_xx then 5e-4 else 3e-4,
  head_rate:: if from_xx then 1.5e-3 else 3e-3,
  validated_epochs:: 1,
  unlabelled_multiple:: 0,
  // The encoder knows less of the language's syntax than of English, so trees get more of the work.
  unlabelled_ratio:: 4,
  sisters_weight:: 0.3,
  self_training_weight:: 0,

  data_loader+: if config.trees == null then {} else {
    unlabelled_path: config.trees,
    unlabelled_reader: config.reader,
  },
  model+: {
    encoder+: { overrides+: { num_hidden_layers: config.layers } }
               + if from_xx then { low_rank: { rank: 32, first_layer: 2, rounded: true } } else {},
    head_weight: 0.3,
    decoder: { type: 'exact', argument_penalty: 1 },
  },
  // The encoder's vocabulary makes each checkpoint 500 MB.
  trainer+: { checkpointer+: { save_completed_epochs: false } },
}
