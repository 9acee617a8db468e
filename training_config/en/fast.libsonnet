// The shape of `en_fast`. A run that starts from it needs this too.
(import 'student.libsonnet') + {
  model+: {
    encoder+: { overrides+: { num_hidden_layers: 3 } },
    tagger+: { hidden_size: 160, num_layers: 2 },
  },
}
