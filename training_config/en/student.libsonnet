// The shape of `en`. A run that starts from it needs this too.
{
  transformer:: 'cross-encoder/nli-deberta-v3-xsmall',
  model+: {
    encoder+: { overrides+: { num_hidden_layers: 7 }, pieces: 60000 },
    tagger+: { hidden_size: 224, num_layers: 2 },
    constituent_head: {},
    parser_head: { hidden_size: 112, arc_size: 96, share_states: true },
    roleset_head: { weight: 0.5, read_particles: true },
  },
}
