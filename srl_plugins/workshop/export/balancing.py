"""Finds the layers of a transformer whose input should be balanced before it is rounded."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from srl_plugins.labelling.store.balance import Balance, balance_for
from srl_plugins.labelling.store.low_rank import merged
from srl_plugins.predictors.backend import TorchBackend
from srl_plugins.workshop.export.check import probes
from srl_plugins.workshop.export.convert import split_weights

# These read a layer norm's output, which is where the large features are.
_LAYERS = re.compile(
    r"(encoder\.transformer\..*\.(self|intermediate))\.(dense|(query|key|value)(_proj)?)"
)
# A balance takes a little time, so it must make the rounding's steps so many times as fine.
_LEAST_GAIN = 6


def find_balances(archive: TorchBackend, known_words: Sequence[str]) -> dict[str, Balance]:
    """Attention's three layers read the same rows, and share one."""
    groups: dict[str, list[str]] = {}
    for name, _ in archive.model.named_modules():
        if found := _LAYERS.fullmatch(name):
            groups.setdefault(found[1], []).append(name)
    samples = _inputs(archive, [layers[0] for layers in groups.values()], known_words)
    weights = merged(*split_weights(archive.model))
    balances: dict[str, Balance] = {}
    for layers, rows in zip(groups.values(), samples, strict=True):
        matrix = np.concatenate([weights[f"{layer}.weight"] for layer in layers])
        centre, spread = balance = balance_for(rows, matrix)
        if _noise(rows, matrix) > _LEAST_GAIN * _noise((rows - centre) / spread, matrix * spread):
            balances |= dict.fromkeys(layers, balance)
    return balances


def _inputs(
    archive: TorchBackend, layers: Sequence[str], known_words: Sequence[str]
) -> list[np.ndarray]:
    """For each layer, (pieces, features)."""
    seen: list[list[np.ndarray]] = [[] for _ in layers]

    def keep(own: list[np.ndarray], _: Any, given: Any) -> None:
        # DeBERTa's layers also project its distances, which an export does not round.
        if given[0].dim() == 3:
            own.append(given[0].flatten(0, 1).numpy().copy())

    hooks = [
        archive.model.get_submodule(layer).register_forward_pre_hook(partial(keep, own))
        for layer, own in zip(layers, seen, strict=True)
    ]
    # The last probe only repeats the first.
    archive.encode(probes(known_words)[:-1])
    for hook in hooks:
        hook.remove()
    return list(map(np.concatenate, seen))


def _noise(rows: np.ndarray, matrix: np.ndarray) -> float:
    """In proportion to the error that rounding the rows gives the product."""
    return float(np.abs(rows).max(1).mean() * np.linalg.norm(matrix))
