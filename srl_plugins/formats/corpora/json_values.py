"""Checks the values of a JSON record."""

import reprlib
from typing import Any, TypeVar

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError

T = TypeVar("T")
_KINDS = {dict: "an object", list: "a list", str: "a string", int: "a whole number"}


def typed(value: Any, kind: type[T], field: str) -> T:
    # NumPy's numbers and arrays, and pandas' columns, become Python's.
    if not isinstance(value, kind) and hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, kind) or isinstance(value, bool):
        raise InputError(f"{field} must be {_KINDS[kind]}, not {reprlib.repr(value)}")
    return value


def one_a_word(record: dict[str, Any], key: str, length: int) -> list[Any]:
    """The list under `key`, cut where it must already have repeated a word or gone out of range."""
    return typed(record[key], list, f"'{key}'")[: length + 1]


def checked_text(value: Any, field: str) -> str:
    try:
        size = len(typed(value, str, field).encode())
    except UnicodeError:
        raise InputError(f"{field} holds half of a surrogate pair, which is not text") from None
    limits.check_bytes(size, field)
    return value


def word_index(value: Any, field: str, length: int) -> int:
    if isinstance(value, float) and value.is_integer():  # as data frames write whole numbers
        value = int(value)
    value = typed(value, int, f"an index in {field}")
    if not 0 <= value < length:
        raise InputError(f"{field} has index {value}, but there are {length} words, counted from 0")
    return value


def extent_of(pair: Any, field: str, length: int) -> tuple[int, int]:
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise InputError(f"{field} must hold [start, end] pairs, not {reprlib.repr(pair)}")
    start, end = (word_index(index, field, length) for index in pair)
    if start > end:
        raise InputError(f"{field} has a span that starts at {start}, after its end at {end}")
    return start, end


def flag(record: dict[str, Any], key: str, default: bool) -> bool:
    value = record.get(key)
    if not isinstance(value, bool | None):
        raise InputError(f"{key!r} must be true or false, not {reprlib.repr(value)}")
    return default if value is None else value
