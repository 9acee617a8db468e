"""How an int8 export stores its weights."""

from collections.abc import Mapping

import numpy as np

# A matrix of int8 has a scale for each row, under its name with this ending.
SCALE = ".scale"
# Without VNNI, a processor sums two products of 8-bit numbers in 16 bits. With 7-bit weights that
# cannot overflow, so an export is right on any processor.
LARGEST = 63


def quantized(name: str, matrix: np.ndarray) -> dict[str, np.ndarray]:
    scales = np.maximum(np.abs(matrix).max(1), 1e-12).astype(np.float32) / LARGEST
    return {name: np.rint(matrix / scales[:, None]).astype(np.int8), name + SCALE: scales}


def restored(weights: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Every weight in float32."""
    return {
        name: each * weights[name + SCALE][:, None]
        if each.dtype == np.int8
        else each.astype(np.float32)
        for name, each in weights.items()
        if not name.endswith(SCALE)
    }
