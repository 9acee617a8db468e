"""Plain English text. A line holds one sentence or more, and a line's end ends a sentence."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from srl_plugins.core import limits
from srl_plugins.core.errors import located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.lines import Lines, read_lines
from srl_plugins.formats.raw_text import Offsets, iter_word_offsets, words_at

# The tokenizer leaves the full stop on an abbreviation, so a word of these marks is an end.
_END = re.compile(r"[.!?…。！？]+")
_CLOSER = re.compile(r"""[.!?…。！？"'”’»)\]]+""")
_GOES_ON = re.compile(r"[,;:]")


def split_sentences(text: str, words: Iterable[tuple[int, int]] | None = None) -> Iterator[Offsets]:
    """The places in `text` of each sentence's words. `words` has their places, if it is split."""
    offsets: Offsets = []
    ending, quoted = "", False
    for start, end in iter_word_offsets(text) if words is None else words:
        word = text[start:end]
        if ending and start == offsets[-1][1] and _CLOSER.fullmatch(word):
            quoted = True
        elif ending:
            # `"Why?" he asked` and `well ... maybe` go on.
            soft = quoted or ending[-1] == "…" or ending.endswith("..")
            if not (_GOES_ON.match(word) or (soft and word[0].islower())):
                yield offsets
                offsets = []
            ending, quoted = "", False
        if not ending and _END.fullmatch(word):
            ending = word
        offsets.append((start, end))
        limits.check_words(len(offsets))
    if offsets:
        yield offsets


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    for number, line in read_lines(path) if lines is None else lines:
        with located(path, number):
            found = list(split_sentences(line))
        for offsets in found:
            yield Sentence(words_at(line, offsets))
