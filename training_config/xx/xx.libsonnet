// The shape of `xx`. A run that starts from it needs this too.
{
  transformer:: 'FacebookAI/xlm-roberta-base',
  model+: {
    // The lower eight of twelve layers keep it at a third of `en`'s speed.
    encoder+: { overrides+: { num_hidden_layers: 8 } },
    tagger+: { hidden_size: 256, num_layers: 2 },
    constituent_head: {},
    parser_head: { hidden_size: 160, arc_size: 160, share_states: true },
  },
}
