// Structured tuning with the encoder of Li et al. 2020, and the weights chosen with MiniLM.
local grid = import 'grid.libsonnet';
local roberta = grid.unsearched { transformer:: 'FacebookAI/roberta-base' };
local second = roberta { epochs:: 2, encoder_rate:: 2e-5, head_rate:: 1e-4 };

{
  fractions: [0.03],
  seeds: [1],
  evaluations: { viterbi: grid.viterbi { fraction: 0.5 } },
  regimes: [
    {
      name: 'Stage one',
      config:: (import '../ewt/li_stage_one.jsonnet') + roberta
               + { epochs:: 6, encoder_rate:: 1e-4, head_rate:: 5e-4 },
      evaluations: {},
    },
    { name: 'Control', config:: (import '../ewt/li_control.jsonnet') + second, start_from: 'Stage one' },
    {
      name: '+U,F,O',
      config:: (import '../ewt/li_ufo.jsonnet') + second,
      start_from: 'Stage one',
      controls: ['Control'],
    },
  ],
}
