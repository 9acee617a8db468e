"""Plain text, as sentences."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from srl_plugins.core.controls import without_codes
from srl_plugins.core.documents import Document, Offsets, Source
from srl_plugins.core.errors import located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.documents.blocks import Block, Outline, split_block, to_document
from srl_plugins.formats.documents.paragraphs import blocks, check_mode
from srl_plugins.formats.lines import Lines, read_lines, string_lines
from srl_plugins.formats.raw_text import words_at
from srl_plugins.languages import ENGLISH, Language

__all__ = ["read", "split_block", "split_document", "split_sentences", "split_words"]


def split_sentences(
    text: str, words: Iterable[tuple[int, int]] | None = None, language: Language = ENGLISH
) -> Iterator[Offsets]:
    """The places in `text` of each sentence's words. `words` has their places, if it is split."""
    return language.sentences(text, language.word_offsets(text) if words is None else words)


def split_document(
    text: str,
    lines: str = "auto",
    id: Any = None,
    language: Language = ENGLISH,
    source: Source | None = None,
) -> Document:
    """`lines` says what a line's end means, as for `srl label`."""
    text = without_codes(text)
    found = blocks(string_lines(text), check_mode(lines), language)
    paragraphs = (Block(str(line.text), start=line.start) for line in found)
    return to_document(text, paragraphs, Outline(lines, language, source or Source()), id)


def split_words(text: str) -> tuple[Offsets, ...]:
    """Of text that has a sentence a line, and space between each two words."""
    word, rows = re.compile(r"\S+"), re.finditer(r"\S[^\r\n]*", text)
    return tuple([found.span() for found in word.finditer(text, *row.span())] for row in rows)


def read(
    path: Path, lines: Lines | None = None, language: Language = ENGLISH
) -> Iterator[Sentence]:
    """As a corpus, in which a line's end ends a sentence."""
    for number, line in read_lines(path) if lines is None else lines:
        with located(path, number):
            found = list(split_sentences(line, None, language))
        for offsets in found:
            yield Sentence(words_at(line, offsets))
