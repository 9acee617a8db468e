"""Low-rank changes to a model's matrices, as they are stored."""

from collections.abc import Mapping

import numpy as np

# A matrix gains `up @ down`, which are kept under its name with these endings.
DOWN, UP = ".down", ".up"


def merged(
    weights: Mapping[str, np.ndarray], changes: Mapping[str, np.ndarray]
) -> dict[str, np.ndarray]:
    """The product is in float64, so that every processor goes on to round it alike."""

    def changed(name: str) -> np.ndarray:
        up, down = (changes[name + ending].astype(np.float64) for ending in (UP, DOWN))
        return (weights[name] + up @ down).astype(np.float32)

    return {name: changed(name) if name + UP in changes else weights[name] for name in weights}
