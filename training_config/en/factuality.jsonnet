// A factuality head, over a model that does not change. `srl data factuality data/factuality` writes
// the corpus, and `srl export` adds the trained head to a copy of the model.
{
  // A ready model's name, or an exported model's folder.
  over:: 'en',
  epochs:: 5,

  random_seed: 1,
  numpy_seed: 1,
  pytorch_seed: 1,
  train_data_path: 'data/factuality/train.conllu',
  validation_data_path: 'data/factuality/dev.conllu',
  dataset_reader: $.validation_dataset_reader { extra_path: ['data/factuality/attitudes.conllu'] },
  validation_dataset_reader: { type: 'srl_factuality', model: $.over },
  datasets_for_vocab_creation: ['train'],
  vocabulary: { min_count: { cues: 3 } },
  data_loader: { batch_sampler: { type: 'bucket', batch_size: 32, sorting_keys: ['examples'] } },
  model: { type: 'srl_factuality', model: $.over },
  trainer: {
    num_epochs: $.epochs,
    cuda_device: -1,
    validation_metric: '+pearson',
    grad_norm: 1,
    optimizer: { type: 'adamw', lr: 4e-3, weight_decay: 0.05 },
    learning_rate_scheduler: { type: 'slanted_triangular', cut_frac: 0.05 },
    checkpointer: { keep_most_recent_by_count: 1 },
    run_confidence_checks: false,
  },
}
