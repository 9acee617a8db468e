"""Plain text, as sentences."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from srl_plugins.core import limits
from srl_plugins.core.documents import Document, Offsets
from srl_plugins.core.errors import located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.documents.paragraphs import blocks, check_mode
from srl_plugins.formats.lines import Lines, read_lines, string_lines
from srl_plugins.formats.raw_text import words_at
from srl_plugins.languages import ENGLISH, Language


def split_sentences(
    text: str, words: Iterable[tuple[int, int]] | None = None, language: Language = ENGLISH
) -> Iterator[Offsets]:
    """The places in `text` of each sentence's words. `words` has their places, if it is split."""
    return language.sentences(text, language.word_offsets(text) if words is None else words)


def split_block(text: str, mode: str, language: Language) -> Iterator[Offsets]:
    if mode != "sentences":
        return split_sentences(text, None, language)
    words = list(islice(language.word_offsets(text), limits.MAX_WORDS + 1))
    limits.check_words(len(words))
    return iter([words])


def split_document(
    text: str, lines: str = "auto", id: Any = None, language: Language = ENGLISH
) -> Document:
    """`lines` says what a line's end means, as for `srl label`."""
    found = (
        [(block.start + start, block.start + end) for start, end in sentence]
        for block in blocks(string_lines(text), check_mode(lines), language)
        for sentence in split_block(str(block.text), lines, language)
    )
    return Document(text, tuple(found), id)


def split_words(text: str) -> tuple[Offsets, ...]:
    """Of text that has a sentence a line, and space between each two words."""
    word, rows = re.compile(r"\S+"), re.finditer(r"\S[^\r\n]*", text)
    return tuple([each.span() for each in word.finditer(text, *row.span())] for row in rows)


def read(
    path: Path, lines: Lines | None = None, language: Language = ENGLISH
) -> Iterator[Sentence]:
    """As a corpus, in which a line's end ends a sentence."""
    for number, line in read_lines(path) if lines is None else lines:
        with located(path, number):
            found = list(split_sentences(line, None, language))
        for offsets in found:
            yield Sentence(words_at(line, offsets))
