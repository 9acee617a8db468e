// What the ready English models' runs share. `srl build en` fetches the data and runs them in order.
(import '../srl.libsonnet') {
  local config = self,
  local names = if config.names == null then {} else { names: config.names },

  // The names that a teacher marked in the treebanks' sentences. With null, there is no names head.
  names:: 'runs/en/names/trees.jsonl',
  standardized:: true,
  held_out:: {
    held_out: [config.dev, 'data/ewt/test.gold_conll'] + [
      'data/trees/%s/%s.conllu' % [treebank, split]
      for treebank in ['ewt', 'gum']
      for split in ['dev', 'test']
    ],
  },
  train:: 'data/ewt/train.gold_conll',
  dev:: 'data/ewt/dev.gold_conll',
  frames:: 'data/examples/frames',
  losses:: [{ type: 'cross_entropy' }, { type: 'constituents', weight: 0.2 }],
  validated_epochs:: 1,
  parser_rate:: 3e-3,
  // The frame files' examples: how many for each sentence of EWT, and the longest.
  examples_ratio:: error 'set examples_ratio',
  examples_max_words:: 25,
  // Sentences with no gold roles, for each sentence of EWT.
  unlabelled_ratio:: error 'set unlabelled_ratio',

  // The corpus keeps its own phrases, and today's dependency trees teach the parser.
  dataset_reader+: config.held_out + names { trees: 'data/trees/ewt/train.conllu', keep_phrases: true },
  data_loader+: {
    // These have no roles. The first two have trees, and the others have names.
    unlabelled_path: [
      'data/trees/gum/train.conllu',
      'runs/en/rare.conllu',
      'data/names',
      'runs/en/names/text.jsonl',
    ],
    unlabelled_reader: config.reader + config.held_out + names { max_words: 70 },
    extra_path: 'data/examples/examples.jsonl',
    // Some examples were cut down from EWT's sentences.
    extra_reader: config.reader + config.held_out { held_out_run: 6, max_words: config.examples_max_words },
    extra_ratio: config.examples_ratio,
    unlabelled_ratio: config.unlabelled_ratio,
  },
  model+: {
    encoder+: if config.standardized then { standardized: true } else {},
    head_weight: 0.02,
    [if config.names != null then 'names_weight']: 0.1,
    decoder: { type: 'exact', frame_penalty: 2, argument_penalty: 1 },
  },
  trainer+: {
    checkpointer+: { save_every_num_seconds: 600 },
    // The parser has the most to learn, and gets a higher rate.
    optimizer+: {
      parameter_groups: [
        [['^encoder\\.'], { lr: config.encoder_rate, fused: true }],
        [['^parser_head\\.(?!shared)'], { lr: config.parser_rate, fused: true }],
        [['^(?!encoder\\.|parser_head\\.(?!shared))'], { fused: true }],
      ],
    },
  },
}
