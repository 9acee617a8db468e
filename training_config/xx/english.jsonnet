// The first run of `xx`: one pass over EWT's roles and trees, and no other language.
(import '../en/en.libsonnet') + (import 'xx.libsonnet') + {
  local config = self,

  // Its rolesets would be English ones, so it has none.
  frames:: null,
  names:: null,
  standardized:: false,
  epochs:: 1,
  batch_size:: 12,
  encoder_rate:: 1e-3,
  head_rate:: 2.5e-3,
  data_loader: { type: 'srl_mixing', batch_size: config.batch_size },
  model+: {
    encoder+: { low_rank: { rank: 32, first_layer: 2, rounded: true } },
    tagger+: { dropout: 0.1 },
    parser_head+: { weight: 0.1, dropout: 0.1 },
    decoder: { type: 'exact', argument_penalty: 1 },
  },
}
