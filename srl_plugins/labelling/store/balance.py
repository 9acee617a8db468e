"""Evens out a linear layer's input, so that rounding it to int8 loses less.

A row is rounded in steps of 1/127 of its largest feature. A few of RoBERTa's features are always
some fifty times as large as the others, which then get only a step or two each. So each feature is
centred and scaled first, and the layer's weights and bias undo that (Xiao et al. 2023, SmoothQuant;
Wei et al. 2023, Outlier Suppression+).
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

# An export keeps a layer's balance under the layer's name with these endings.
ENDINGS = CENTRE, SPREAD = ".centre", ".spread"


class Balance(NamedTuple):
    """The layer reads `(rows - centre) / spread`. Both are (features,)."""

    centre: np.ndarray
    spread: np.ndarray

    def stored(self, layer: str) -> dict[str, np.ndarray]:
        return {layer + CENTRE: self.centre, layer + SPREAD: self.spread}

    def layer(self, matrix: np.ndarray, bias: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The matrix and bias that give the same output from the balanced input."""
        shift = matrix.astype(np.float64) @ self.centre.astype(np.float64)
        return matrix * self.spread, (bias + shift).astype(np.float32)


def balances_in(weights: Mapping[str, np.ndarray]) -> dict[str, Balance]:
    """By the name of each layer that has one."""
    layers = [name.removesuffix(CENTRE) for name in weights if name.endswith(CENTRE)]
    return {
        layer: Balance(*(weights[layer + end].astype(np.float32) for end in ENDINGS))
        for layer in layers
    }


def balanced(
    weights: Mapping[str, np.ndarray], balances: Mapping[str, Balance]
) -> dict[str, np.ndarray]:
    """Float32 weights that do the same, with each balance kept among them."""
    changed = dict(weights)
    for layer, balance in balances.items():
        matrix, bias = f"{layer}.weight", f"{layer}.bias"
        changed[matrix], changed[bias] = balance.layer(weights[matrix], weights[bias])
        changed |= balance.stored(layer)
    return changed


def plain(weights: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """The inverse of `balanced`."""
    changed = {name: weights[name] for name in weights if not name.endswith(ENDINGS)}
    for layer, (centre, spread) in balances_in(weights).items():
        matrix, bias = f"{layer}.weight", f"{layer}.bias"
        inverse = Balance(-centre / spread, 1 / spread)
        changed[matrix], changed[bias] = inverse.layer(weights[matrix], weights[bias])
    return changed


def balance_for(rows: np.ndarray, matrix: np.ndarray) -> Balance:
    """From a sample of the input, it shares each feature's size equally with its weights."""
    centre = rows.mean(0)
    sizes = [np.sqrt(np.square(each).mean(0)) for each in (rows - centre, matrix)]
    # A feature that is nearly constant in the sample may not be so in other text.
    varying, weighing = (np.maximum(each, np.median(each) / 2 + 1e-12) for each in sizes)
    spread = np.sqrt(varying / weighing)
    # The package keeps them in float16.
    halved = (each.astype(np.float16) for each in (centre, spread / np.median(spread)))
    return Balance(*(each.astype(np.float32) for each in halved))
