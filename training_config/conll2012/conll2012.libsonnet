// CoNLL-2012 under data/conll2012, as the shared task's scripts lay it out.
(import '../srl.libsonnet') {
  train:: 'data/conll2012/train',
  dev:: 'data/conll2012/development',
  reader+:: { format: 'conll2012' },
}
