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


def groups(text: str) -> dict[str, str]:
    """Returns each word's value, given such as `in: dans en; on: sur`."""
    pairs = (group.split(":") for group in text.split(";"))
    return {word: value.strip() for value, listed in pairs for word in words(listed)}
