// What the EWT grids share.
local test = 'data/ewt/test.gold_conll';

{
  // Under these two, each model decodes as its config says.
  dev: { corpus: 'data/ewt/dev.gold_conll' },
  test: { corpus: test },
  viterbi: { corpus: test, decoder: 'viterbi' },
  exact: { corpus: test, decoder: 'exact' },

  // A run keeps its last epoch whatever dev says, so only a search needs all of dev.
  little_validation: {
    dev:: { path: 'data/ewt/dev.gold_conll', fraction: 0.02 },
    // An epoch of few labels is over in seconds.
    trainer+: { checkpointer+: { save_completed_epochs: config.labelled_fraction > 0.05 } },
    local config = self,
  },
  // These grids compare ways to use trees for the roles, so no run also learns to parse.
  no_parser: { model+: { parser_head: null } },
  // Add this to a regime.
  search(settings):: {
    search: settings,
    config+:: { dev:: if self.seed == 1 then 'data/ewt/dev.gold_conll' else super.dev },
  },
}
