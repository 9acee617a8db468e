"""Splits a sentence into words as the treebanks do (`ca n't`), with no model to download."""

from functools import cache
from typing import Any


@cache
def _tokenizer() -> Any:
    import spacy  # slow to import, and needed only for raw text

    return spacy.blank("en").tokenizer


def word_offsets(text: str) -> list[tuple[int, int]]:
    """Each word's place in `text`, as the bounds of a slice."""
    return [
        (token.idx, token.idx + len(token)) for token in _tokenizer()(text) if not token.is_space
    ]
