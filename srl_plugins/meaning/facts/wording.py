"""Writes some of a sentence's words with the spacing that they had."""

import itertools
import re
from collections.abc import Sequence

# How far a word is looked for, past a stretch that the words spell otherwise.
_REACH = 80
# What joins a pronoun to its verb, as in French `a-t-il`.
_JOINT = re.compile(r"-(t-)?(?=[^\W\d])")


class Wording:
    """A line break becomes a space. `spaced` has each word with the space before it, if it has
    one. With no raw text, every word has.
    """

    def __init__(self, words: Sequence[str], text: str | None) -> None:
        self._words = words
        self.spaced = [" " + word for word in words]
        if text is None:
            return
        at, lost = 0, False
        for index, word in enumerate(words):
            if text.startswith(word, at) and not lost:
                self.spaced[index] = word
                at += len(word)
                continue
            start = text.find(word, at, at + len(word) + (_REACH if lost else 3))
            if start > at and not text[start - 1].isspace() and not word[:1].isalnum():
                self.spaced[index] = word
            lost = start < 0
            at = at if lost else start + len(word)

    def __call__(self, indices: Sequence[int]) -> str:
        first, last = indices[0], indices[-1]
        start = self._words[first]
        if first and self.spaced[first] == start and (joint := _JOINT.match(start)):
            start = start[joint.end() :]
        if last - first + 1 == len(indices) and first == min(indices) and last == max(indices):
            return start + "".join(self.spaced[first + 1 : last + 1])
        parts = [start]
        for previous, index in itertools.pairwise(indices):
            # A mark still closes up when the comma before it is left out.
            is_next = index - previous in ((1, 2) if self._words[index] in '"”' else (1,))
            parts.append(self.spaced[index] if is_next else " " + self._words[index])
        return "".join(parts)
