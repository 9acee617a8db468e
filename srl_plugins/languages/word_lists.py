"""How a language's folder writes its lists of words."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def words(text: str) -> frozenset[str]:
    """An underscore joins the words of a phrase, or a verb and its particle."""
    return frozenset(word.replace("_", " ") for word in text.split())


def table(groups: Mapping[T, str]) -> dict[str, T]:
    """Returns each word's value, given each value's words."""
    return {word: value for value, text in groups.items() for word in words(text)}
