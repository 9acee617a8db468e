"""How an int8 export stores its weights."""

import re
from collections.abc import Mapping

import numpy as np

from srl_plugins.labelling.store.balance import plain

# A matrix of int8 has a scale for each row, under its name with this ending.
SCALE = ".scale"
# Without VNNI, a processor sums two products of 8-bit numbers in 16 bits. With 7-bit weights that
# cannot overflow, so an export is right on any processor.
LARGEST = 63
# The layers that take most of the time, and whose input is the same in any batch.
_ROUNDED = re.compile(
    r"(encoder\.transformer\.encoder\..*(dense|query|key|value|_proj)|constituent_head\.sides"
    r"|tagger\.(word|predicate|argument|predicate_half|argument_half|rest\.1)"
    r"|parser_head\.(word|word_class|child|parent|shared))\.weight"
)
# Large tables, which an int8 export keeps in float16.
_HALVED = re.compile(r".*(word_embeddings|rel_embeddings|roleset_head\.rolesets)\.weight")


def quantized(name: str, matrix: np.ndarray, largest: int = LARGEST) -> dict[str, np.ndarray]:
    scales = np.maximum(np.abs(matrix).max(1), 1e-12).astype(np.float32) / largest
    return {name: np.rint(matrix / scales[:, None]).astype(np.int8), name + SCALE: scales}


def stored(name: str, weight: np.ndarray, precision: str) -> dict[str, np.ndarray]:
    if precision == "int8" and _ROUNDED.fullmatch(name):
        return quantized(name, weight)
    halved = precision == "int8" and _HALVED.fullmatch(name)
    return {name: weight.astype(np.float16) if halved else weight}


def restored(weights: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Every weight in float32, as torch has it."""
    widened = {
        name: weight * weights[name + SCALE][:, None]
        if weight.dtype == np.int8
        else weight.astype(np.float32)
        for name, weight in weights.items()
        if not name.endswith(SCALE)
    }
    return plain(widened)
