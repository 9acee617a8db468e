"""Decoders over NumPy arrays. Each takes `Scores` and gives a tagging for each proposition.

`modules.decoding` registers them with AllenNLP.
"""

from importlib import import_module
from typing import Any

from srl_plugins import moved

__all__ = ["astar", "exact", "viterbi"]


def __getattr__(name: str) -> Any:
    """A decoder is imported on first use, since Numba is slow to import."""
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    return moved.names_of(__name__)(name)
