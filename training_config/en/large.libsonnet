// The shape of `en_large`. A run that starts from it needs this too.
{
  transformer:: 'cross-encoder/nli-deberta-v3-base',
  model+: {
    encoder+: { overrides+: { num_hidden_layers: 10 } },
    tagger+: { hidden_size: 320, num_layers: 2 },
    constituent_head: {},
    parser_head: { hidden_size: 192, arc_size: 160, share_states: true },
    roleset_head: { weight: 0.5, read_particles: true },
  },
}
