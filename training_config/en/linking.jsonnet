// A linking head, over a model that has a parser and does not change. `srl data coreference
// data/coreference` writes the corpora, and `srl export` adds the trained head to a copy of the model.
{
  // A ready model's name, or an exported model's folder.
  over:: 'en',
  epochs:: 10,
  // So much of LitBank's 210,000 words and of GAP's 170,000 is read.
  words:: { litbank: 100000, gap: 170000 },

  random_seed: 1,
  numpy_seed: 1,
  pytorch_seed: 1,
  train_data_path: 'data/coreference/gum_train.jsonl',
  validation_data_path: 'data/coreference/gum_dev.jsonl',
  dataset_reader: $.validation_dataset_reader {
    local path(name) = 'data/coreference/%s_train.jsonl' % name,
    extra_paths: [path('litbank'), path('gap')],
    extra_words: { [path(name)]: $.words[name] for name in ['litbank', 'gap'] },
  },
  validation_dataset_reader: { type: 'srl_linking', model: $.over },
  datasets_for_vocab_creation: ['train'],
  vocabulary: { min_count: { candidate_features: 10 } },
  data_loader: { batch_size: 10, shuffle: true },
  model: { type: 'srl_linking', model: $.over, pronoun_weight: 3, asked_weight: 2 },
  trainer: {
    num_epochs: $.epochs,
    cuda_device: -1,
    validation_metric: '+pronouns',
    grad_norm: 1,
    optimizer: { type: 'adamw', lr: 3e-3, weight_decay: 0.05 },
    learning_rate_scheduler: { type: 'slanted_triangular', cut_frac: 0.05 },
    checkpointer: { keep_most_recent_by_count: 1 },
    run_confidence_checks: false,
  },
}
