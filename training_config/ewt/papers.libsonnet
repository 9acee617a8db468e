// The papers' regimes, at rates and lengths that suit MiniLM on EWT and a laptop.
local ewt = import 'ewt.libsonnet';
local mehta = import '../mehta.libsonnet';
local li = import '../li.libsonnet';
local after = import '../stages.libsonnet';

local scarce(config) = config.labelled_fraction < 0.05;
local from_scratch = { epochs:: if scarce(self) then 30 else 10 };
local b = ewt + mehta.b + from_scratch;
local from_b = after(b) {
  start_from:: 'runs/b/model.tar.gz',
  epochs:: if scarce(self) then 10 else 5,
  encoder_rate:: 2e-4,
  head_rate:: 2e-3,
};
local li_minilm = {
  transformer:: ewt.transformer,
  labelled_fraction:: 0.03,
};

{
  b: b,
  j: ewt + mehta.j + from_scratch { si_weight:: 0.05 },
  b_further: ewt + mehta.b_further + from_b,
  b_si: ewt + mehta.b_si + from_b { encoder_rate:: 3e-7, head_rate:: 10 * self.encoder_rate },
  b_j: ewt + mehta.b_j + from_b { si_weight:: if scarce(self) then 0.003 else 0.1 },

  stage_one: ewt + li.stage_one + li_minilm { epochs:: 12, encoder_rate:: 4e-4, head_rate:: 1e-3 },
  stage_two: ewt + li.stage_two + li_minilm + after($.stage_one) {
    start_from:: 'runs/stage_one/model.tar.gz',
    frames:: 'data/ewt/frames',
    epochs:: 3,
    encoder_rate:: 1e-4,
    head_rate:: 3e-4,
  },
}
