// The most accurate model, with no parse at test time.
local dev = { corpus: 'data/ewt/dev.gold_conll' };
local test = { corpus: 'data/ewt/test.gold_conll' };

{
  fractions: [1],
  seeds: [1],
  evaluations: { dev: dev, test: test, 'test, from words': test { given_predicates: false } },
  regimes: [
    { name: 'RoBERTa', config:: (import '../ewt/all_labels_roberta.jsonnet') + (import 'grid.libsonnet').unsearched },
  ],
}
