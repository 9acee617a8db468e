"""Splits words into a transformer's pieces, and long sentences into overlapping windows."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from tokenizers import Tokenizer

# The model types whose layers we know, and the position of their first piece.
FIRST_POSITION = {"bert": 0, "roberta": 2, "xlm-roberta": 2}
# A longer word is a blob of data, whose start says enough.
_MOST_CHARACTERS = 200
_PREFIX_SPACE, _PREPENDS = '"add_prefix_space"', re.compile(r'"prepend_scheme":\s*"always"')


def _unbounded(tokenizer_json: str) -> Any:
    """A tokenizer that neither cuts nor pads. Release 1 of `tokenizers` has to compile it."""
    # The releases that AllenNLP pins know this setting only by its earlier name.
    if _PREFIX_SPACE not in tokenizer_json:
        tokenizer_json = _PREPENDS.sub(rf"{_PREFIX_SPACE}:true,\g<0>", tokenizer_json)
    tokenizer: Any = Tokenizer.from_str(tokenizer_json)
    if hasattr(tokenizer, "compile"):
        tokenizer.truncation = tokenizer.padding = None
        return tokenizer.compile()
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


class Wordpieces:
    """Each word is split alone, so no piece spans two words and every word has a piece."""

    def __init__(self, tokenizer_json: str, unknown: int) -> None:
        self._tokenizer = _unbounded(tokenizer_json)
        self.unknown = unknown
        whole = self._tokenizer.encode("a").ids
        inner = self._tokenizer.encode("a", add_special_tokens=False).ids
        start = next(at for at in range(len(whole)) if whole[at : at + len(inner)] == inner)
        self.prefix, self.suffix = whole[:start], whole[start + len(inner) :]
        self.split = lru_cache(maxsize=50_000)(self._split)

    def _split(self, word: str) -> list[int]:
        # Byte-level tokenizers know a word by the space before it.
        text = " " + word[:_MOST_CHARACTERS]
        return self._tokenizer.encode(text, add_special_tokens=False).ids or [self.unknown]

    def __deepcopy__(self, memo: object) -> "Wordpieces":
        return self


def mean_embeddings(table: np.ndarray, pieces: Wordpieces, words: Sequence[str]) -> np.ndarray:
    """Returns (words, features): the mean of the table's rows for each word's pieces."""
    split = list(map(pieces.split, words))
    counts = np.array(list(map(len, split)))
    rows = table[[piece for word in split for piece in word]].astype(np.float32)
    return np.add.reduceat(rows, counts.cumsum() - counts) / counts[:, None].astype(np.float32)


class Window(NamedTuple):
    """The transformer reads pieces `start:end`, and gives the vectors of `first:last`."""

    start: int
    end: int
    first: int
    last: int


def windows(length: int, width: int) -> list[Window]:
    """Each piece is taken from one window, with a quarter of its width as context on each side."""
    margin = width // 4
    result: list[Window] = []
    first = 0
    while first < length:
        start = max(0, min(first - margin, length - width))
        end = min(start + width, length)
        last = end if end == length else end - margin
        result.append(Window(start, end, first, last))
        first = last
    return result
