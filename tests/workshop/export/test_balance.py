import json
import shutil

import numpy as np
import pytest
import torch

from srl_plugins.labelling.store import balance
from srl_plugins.labelling.store.exported import MODEL, read_exported
from srl_plugins.labelling.store.quantization import restored
from srl_plugins.models.archive import unpacked
from srl_plugins.workshop.export import export as exporting

LAYER = "encoder.transformer.encoder.layer.0."


def with_a_large_feature(archive, folder, size=200):
    """It does the same, though one feature of the feed-forward layer's input is always large."""
    with unpacked(archive) as files:
        shutil.copytree(files, folder)
    weights = torch.load(folder / "weights.th")
    weights[LAYER + "attention.output.LayerNorm.bias"][0] += size
    reader = weights[LAYER + "intermediate.dense.weight"]
    weights[LAYER + "intermediate.dense.bias"] -= size * reader[:, 0]
    weights[LAYER + "output.dense.bias"][0] -= size
    torch.save(weights, folder / "weights.th")
    return folder


def version(folder):
    return json.loads((folder / MODEL).read_text())["format"]


@pytest.mark.parametrize("seed", range(5))
def test_a_balanced_layer_does_the_same_and_can_be_made_plain_again(seed):
    random = np.random.default_rng(seed)
    rows = random.normal(random.normal(0, 9, 12), random.uniform(0, 3, 12), (40, 12))
    rows[:, 0] = 7
    weights = {"a.weight": random.normal(size=(5, 12)), "a.bias": random.normal(size=5)}
    centre, spread = found = balance.balance_for(rows, weights["a.weight"])
    even = balance.balanced(weights, {"a": found})
    np.testing.assert_allclose(
        (rows - centre) / spread @ even["a.weight"].T + even["a.bias"],
        rows @ weights["a.weight"].T + weights["a.bias"],
        atol=1e-4,
    )
    again = balance.plain(even)
    assert again.keys() == weights.keys()
    for name, weight in weights.items():
        np.testing.assert_allclose(again[name], weight, atol=1e-4)


def test_only_a_model_with_a_large_feature_is_balanced_and_it_then_rounds_well(
    archive, exported, tmp_path, monkeypatch
):
    assert version(exported) == 1
    uneven = with_a_large_feature(archive, tmp_path / "uneven")
    distance = exporting.export(uneven, tmp_path / "balanced")
    weights = read_exported(tmp_path / "balanced").weights
    assert version(tmp_path / "balanced") == 2
    assert list(balance.balances_in(weights)) == [LAYER + "intermediate.dense"]
    assert restored(weights).keys() == restored(read_exported(exported).weights).keys()

    monkeypatch.setattr(exporting, "find_balances", lambda *_: {})
    assert exporting.export(uneven, tmp_path / "plain") > 2 * distance
