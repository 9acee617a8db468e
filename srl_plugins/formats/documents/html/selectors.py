"""CSS selectors, as tinycss2's tokens: the members of a list of them, and the weight of each."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

# How many ids it has; classes, attributes and states; and elements.
Weight = tuple[int, ...]
_NONE, _ID, _CLASS, _ELEMENT = (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)


def members(tokens: Sequence[Any]) -> list[list[Any]]:
    return [list(run) for is_comma, run in groupby(tokens, lambda it: it == ",") if not is_comma]


def weight(selector: Sequence[Any]) -> Weight:
    """Returns its specificity, as CSS Selectors 4 defines it."""
    parts = map(_weight_of, [None, *selector], selector)
    return tuple(map(sum, zip(_NONE, *parts, strict=True)))


def _weight_of(before: Any, token: Any) -> Weight:
    if token.type == "ident":
        return _CLASS if before in (".", ":") else _ELEMENT
    if token.type != "function":
        return {"hash": _ID, "[] block": _CLASS}.get(token.type, _NONE)
    if token.lower_name in ("is", "not", "has"):
        return max(map(weight, members(token.arguments)), default=_NONE)
    return _NONE if token.lower_name == "where" else _CLASS
