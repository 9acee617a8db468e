"""What other hardware needs, as far as this machine can show it."""

from types import SimpleNamespace

import pytest
import torch

from srl_plugins.modules.encoders.rounded_linear import RoundedLinear
from srl_plugins.modules.taggers.bilstm import BiLstm


@pytest.mark.skipif(torch.__version__.startswith("1."), reason="it needs the current stack")
def test_with_no_int8_engine_a_rounded_layer_is_a_plain_one(monkeypatch):
    plain, rows = torch.nn.Linear(8, 4), torch.randn(5, 8)
    monkeypatch.setattr(torch.backends, "quantized", SimpleNamespace(engine="none"))
    assert torch.equal(RoundedLinear(plain).train()(rows), plain(rows))


def test_an_lstm_runs_outside_cudas_autocast():
    lstm, seen = BiLstm(4, 2), []
    for layer in (*lstm.forwards, *lstm.backwards):
        layer.register_forward_pre_hook(lambda *_: seen.append(torch.is_autocast_enabled()))
    torch.set_autocast_enabled(True)
    try:
        lstm(torch.randn(1, 3, 4), torch.ones(1, 3, dtype=torch.bool))
        assert seen == [False, False] and torch.is_autocast_enabled()
    finally:
        torch.set_autocast_enabled(False)
