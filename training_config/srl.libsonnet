// A whole training config. The fields marked `::` are its settings: override them, as in
//   (import 'srl.libsonnet') + { train: 'my/train', dev: 'my/dev', epochs: 20 }
local shapes = {
  en: import 'en/student.libsonnet',
  en_fast: import 'en/fast.libsonnet',
  en_large: import 'en/large.libsonnet',
  xx: import 'xx/xx.libsonnet',
};

{
  local from_ready = $.start_from != null && $.start_from in shapes,
  local ready = shapes[$.start_from],

  train:: error 'set `train` to the path of a corpus',
  dev:: error 'set `dev` to the path of a corpus',
  // PropBank's frame files.
  frames:: null,
  seed:: 1,
  labelled_fraction:: 1,
  unlabelled_multiple:: 0,
  // Its ISO 639 code.
  language:: 'en',
  local language = if $.language == 'en' then {} else { language: $.language },
  // The roles that a predicate has at most once, if they are not ARG0 to ARG5.
  unique_roles:: null,
  // Log each malformed sentence and frame file, and go on without it.
  skip_bad:: false,
  // Options for the readers of both training and validation data.
  reader:: { type: 'srl_corpus', skip_bad: $.skip_bad } + language,
  transformer:: if from_ready then ready.transformer else 'sentence-transformers/all-MiniLM-L6-v2',
  losses:: [{ type: 'cross_entropy' }],
  // The rules that frames should obey. Add to them with `constraints+::`.
  constraints:: ['parse'],
  // The archive of a run to start from, or a ready model: 'en', 'en_fast', 'en_large' or 'xx'.
  start_from:: null,
  epochs:: 10,
  batch_size:: 16,
  // Higher rates would undo what the ready model knows.
  encoder_rate:: if from_ready then 3e-5 else 2e-4,
  head_rate:: if from_ready then 5e-4 else 2e-3,
  // Only this many epochs, at the end, are validated.
  validated_epochs:: $.epochs,

  random_seed: $.seed,
  numpy_seed: $.seed,
  pytorch_seed: $.seed,
  train_data_path: $.train,
  validation_data_path: $.dev,
  dataset_reader: $.reader {
    labelled_fraction: $.labelled_fraction,
    unlabelled_multiple: $.unlabelled_multiple,
    seed: $.seed,
  },
  validation_dataset_reader: $.reader,
  datasets_for_vocab_creation: ['train'],
  vocabulary: if $.start_from == null then {} else if from_ready || std.startsWith($.start_from, 'hf://') then {
    type: 'srl_extend_exported',
    model: $.start_from,
  } else {
    type: 'extend',
    directory: $.start_from + if std.endsWith($.start_from, '.tar.gz') then '' else '/vocabulary',
  },
  data_loader: { type: 'srl_mixing', batch_size: $.batch_size },
  validation_data_loader: { type: 'srl_mixing', batch_size: 64, shuffle: false },
  model: {
    type: 'constrained_srl',
    encoder: {
      type: 'transformer',
      model_name: $.transformer,
      // With dropout, attention has no fused kernel on a CPU.
      overrides: { attention_probs_dropout_prob: 0 },
    },
    tagger: { type: 'predicate_aware' },
    // It is left out if no training sentence has a dependency tree.
    parser_head: {},
    losses: $.losses,
    [if $.constraints != ['parse'] then 'constraints']: $.constraints,
    decoder: { type: 'exact' },
    predicate_weight: 0.2,
    frames_path: $.frames,
    unique_roles: $.unique_roles,
    skip_bad_frames: $.skip_bad,
    start_from: $.start_from,
  } + language + if from_ready then ready.model else {},
  trainer: {
    type: 'srl',
    num_epochs: $.epochs,
    validated_epochs: if $.validated_epochs < $.epochs then $.validated_epochs,
    validation_metric: '+f1',
    grad_norm: 1,
    optimizer: {
      type: 'adamw',
      lr: $.head_rate,
      weight_decay: 0.01,
      // A fused step is ten times as fast on a CPU. The stock stack's torch ignores the key.
      parameter_groups: [
        [['^encoder\\.'], { lr: $.encoder_rate, fused: true }],
        [['^(?!encoder\\.)'], { fused: true }],
      ],
    },
    learning_rate_scheduler: { type: 'slanted_triangular', cut_frac: 0.1 },
    checkpointer: { keep_most_recent_by_count: 1 },
    callbacks: [{ type: 'srl_teacher' }],
    run_confidence_checks: false,
  },
}
