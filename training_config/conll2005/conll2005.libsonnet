// CoNLL-2005 under data/conll2005, as the shared task's scripts write it.
(import '../srl.libsonnet') {
  train:: 'data/conll2005/train-set.gz',
  dev:: 'data/conll2005/dev-set.gz',
  reader+:: { format: 'conll2005' },
}
