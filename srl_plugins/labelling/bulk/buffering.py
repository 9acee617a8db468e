"""Cuts a stream into chunks: large enough to batch by length, and small enough to hold."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from srl_plugins.core.errors import InputError

T = TypeVar("T")
BUFFER_WORDS = 20_000


def buffered(
    items: Iterable[T], words: Callable[[T], int], limit: int = BUFFER_WORDS
) -> Iterator[list[T]]:
    """Bad input ends the stream only after all that came before it has been given."""
    chunk: list[T] = []
    total = 0
    try:
        for item in items:
            chunk.append(item)
            total += max(1, words(item))
            if total >= limit:
                yield chunk
                chunk, total = [], 0
    except InputError:
        yield chunk
        raise
    yield chunk
