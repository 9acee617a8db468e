"""Compiles the loops of the A* and Viterbi decoders with Numba, where that is installed.

The light install has no Numba, which would add 200 MB. There they run as plain Python.
"""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Where Numba has nowhere to write its cache, each process compiles anew."""
    if not find_spec("numba"):
        return function
    import numba

    try:
        return numba.njit(cache=True)(function)
    except RuntimeError:
        return numba.njit(function)
