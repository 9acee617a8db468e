// EWT, as `srl data ewt data/ewt` writes it, with MiniLM.
(import '../srl.libsonnet') {
  train:: 'data/ewt/train.gold_conll',
  dev:: 'data/ewt/dev.gold_conll',
  labelled_fraction:: 0.1,
  encoder_rate:: 4e-4,
  head_rate:: 4e-3,
  // The learning rate falls to 0, so the last epoch is the one to keep.
  validated_epochs:: 1,
}
