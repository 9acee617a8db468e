// The shape of `en`. A run that starts from it needs this too.
{
  // The lower half of the 12-layer MiniLM knows more syntax than the 6-layer one, at its speed.
  transformer:: 'sentence-transformers/all-MiniLM-L12-v2',
  model+: {
    encoder+: { overrides+: { num_hidden_layers: 6 } },
    tagger+: { hidden_size: 224, num_layers: 2 },
    constituent_head: {},
    parser_head: { hidden_size: 112, arc_size: 96, share_states: true },
    roleset_head: { weight: 0.5, read_particles: true },
  },
}
