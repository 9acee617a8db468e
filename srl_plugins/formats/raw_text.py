"""Splits a sentence into words as the treebanks do (`ca n't`), with no model to download."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

# spaCy takes quadratic time over punctuation without spaces, so a long unbroken run stays one word.
# The rest goes to it some runs at a time, so that a caller can stop early.
_PIECE = re.compile(r"(?P<unbroken>\S{257,})|(?:\S{1,256}(?!\S) ?){1,64}")

# Each word's place in a text, as the bounds of a slice.
Offsets = list[tuple[int, int]]


@cache
def _tokenizer() -> Any:
    import spacy  # slow to import, and needed only for raw text

    return spacy.blank("en").tokenizer


def iter_word_offsets(text: str) -> Iterator[tuple[int, int]]:
    # The tokenizer remembers every word that it meets, which would grow with a stream.
    if len(_tokenizer().vocab.strings) > 200_000:
        _tokenizer.cache_clear()
    for piece in _PIECE.finditer(text):
        if piece["unbroken"]:
            yield piece.span()
            continue
        for token in _tokenizer()(piece[0]):
            start = piece.start() + token.idx
            yield start, start + len(token)


def word_offsets(text: str) -> Offsets:
    return list(iter_word_offsets(text))


def words_at(text: str, offsets: Offsets) -> tuple[str, ...]:
    return tuple(text[start:end] for start, end in offsets)
