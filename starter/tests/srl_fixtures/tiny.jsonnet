// The joint model, cut down to train in seconds with nothing to download. Add your own parts here.
(import '../../training_config/joint_ssl.jsonnet') {
  train:: 'tests/srl_fixtures/corpus.gold_conll',
  dev:: self.train,
  epochs:: 2,
  reader+:: { token_indexers: { tokens: { type: 'single_id' } } },
  model+: {
    encoder: {
      type: 'embedder',
      embedder: { token_embedders: { tokens: { type: 'embedding', embedding_dim: 16 } } },
    },
    tagger+: { hidden_size: 16 },
    precision: 'float32',
  },
}
