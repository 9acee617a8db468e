// What the ready English models' runs share. `srl build en` fetches the data and runs them in order.
(import '../srl.libsonnet') + (import '../recipe.libsonnet') + {
  local config = self,
  local held_out = { held_out: [config.dev, 'data/ewt/test.gold_conll'] },

  train:: 'data/ewt/train.gold_conll',
  dev:: 'data/ewt/dev.gold_conll',
  frames:: 'data/examples/frames',
  unlabelled_multiple:: 0,
  self_training_weight:: 0,
  validated_epochs:: 1,
  // The frame files' examples: how many for each sentence of EWT, and the longest.
  examples_ratio:: error 'set examples_ratio',
  examples_max_words:: null,

  dataset_reader+: held_out,
  data_loader+: {
    extra_path: 'data/examples/examples.jsonl',
    // Some examples were cut down from EWT's sentences.
    extra_reader: config.reader + held_out { held_out_run: 6, max_words: config.examples_max_words },
    extra_ratio: config.examples_ratio,
  },
  model+: {
    tagger+: { num_layers: 2 },
    roleset_head+: { read_particles: true },
    decoder: { type: 'exact', frame_penalty: 2 },
  },
}
