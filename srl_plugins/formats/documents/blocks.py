"""A document's blocks, which no sentence crosses, and each sentence's place among them."""

import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import islice
from typing import Any, NamedTuple

from srl_plugins.core import limits
from srl_plugins.core.documents import Document, Offsets, Source
from srl_plugins.formats.documents.clauses import Clauses
from srl_plugins.formats.documents.lists import Lists
from srl_plugins.formats.documents.paragraphs import blocks
from srl_plugins.formats.lines import string_lines
from srl_plugins.formats.raw_text import unbroken
from srl_plugins.languages import MANY, Language
from srl_plugins.languages.finding import OPENING, find_language
from srl_plugins.languages.markers import MARKER

# What stands between two blocks in a document's text.
GAP = "\n\n"
# A longer block, or one that ends as a sentence does, is a clause in a heading's style.
_LONGEST_HEADING = 200
_CLAUSE = re.compile(r"(\S+\s+){7}.*[.;]")
_LINE_END = re.compile(r"\r\n?|\n")


class Role(Enum):
    # Plain text's, whose every character is labelled.
    TYPED = "typed"
    PARAGRAPH = "paragraph"
    HEADING = "heading"
    ITEM = "item"
    # A footnote, or an item's later paragraph. A list goes on after it.
    ASIDE = "aside"


class Block(NamedTuple):
    """A heading, a paragraph, an item or a table's cell, as a reader gives it."""

    text: str
    role: Role = Role.TYPED
    # What the items of one list share, and those of a list within it do not.
    level: Hashable = None
    # Where each of its pages starts in its text, and that page's number.
    pages: tuple[tuple[int, int], ...] = ()
    # Its place in the document's text, and its first line in a file of plain text.
    start: int = 0
    line: int | None = None
    # The number that its format puts before it, which is not in its text.
    number: str = ""
    # How many `blockquote` elements it is within.
    quote_depth: int = 0
    # The sender of the quoted message that it is in, and the day on which its file or that message
    # says that it was written. Both are as in `Source`.
    quoted_from: str | None = None
    date: str | None = None


def laid_out(found: Iterable[Block], mode: str, language: Language) -> Iterator[Block]:
    """With their places in the text. A break within a block means what it does in plain text."""
    start = 0
    for block in found:
        if "\n" not in block.text or block.role is Role.HEADING:
            yield block._replace(start=start)
        else:
            later = Role.ASIDE if block.role is Role.ITEM else block.role
            for line in blocks(string_lines(block.text), mode, language):
                role = later if line.start else block.role
                yield block._replace(
                    text=str(line.text),
                    role=role,
                    start=start + line.start,
                    number="" if line.start else block.number,
                )
        start += len(block.text) + len(GAP)


def split_block(text: str, mode: str, language: Language) -> Iterator[Offsets]:
    offsets = language.word_offsets(text)
    if "\n" in text or "\r" in text:
        offsets = unbroken(text, offsets)
    if mode != "sentences":
        return language.sentences(text, offsets)
    words = list(islice(offsets, limits.MAX_WORDS + 1))
    limits.check_words(len(words))
    return iter([words])


@dataclass
class Outline:
    """It is given a document's blocks in order, and keeps track of its headings and lists."""

    mode: str
    language: Language
    source: Source = field(default=Source())
    _lists: Lists = field(default_factory=Lists)
    _clauses: Clauses = field(default_factory=Clauses)
    _paragraphs: int = 0
    _sentences: int = 0
    _around: Language | None = None

    def __post_init__(self) -> None:
        # The user's date overrules the file's own.
        self._given_date = self.source.document_date

    def opened(self, found: Iterable[Block]) -> Iterator[Block]:
        """Yields a document's blocks. If its language is to be found, the first ones tell it."""
        rest, opening, size = iter(found), [], 0
        try:
            while self.language is MANY and size < OPENING and (block := next(rest, None)):
                opening.append(block)
                size += len(block.text)
        finally:
            if opening:
                text = " ".join(block.text[:OPENING] for block in opening)
                self._around = find_language(text, self._around)
            # What came before a fault is not lost.
            yield from opening
        yield from rest

    def sentences(self, block: Block) -> list[tuple[Offsets, Source]]:
        """The offsets count from the block's start."""
        text, marker = block.text, MARKER.match(block.text)
        # One format has an item's number in its text and another does not, so it is no word.
        skipped = marker.end() if marker and block.role is not Role.TYPED else 0
        self._follow_writer(block)
        language = self.language
        if language is MANY:
            language = find_language(text, self._around)
            self.source = replace(self.source, language=language.code)
        found = list(filter(None, split_block(" " * skipped + text[skipped:], self.mode, language)))
        is_heading = (
            block.role is Role.HEADING
            and len(text) < _LONGEST_HEADING
            and not _CLAUSE.fullmatch(text)
        )
        if is_heading:
            self.source = replace(self.source, section=" ".join(text.split()))
            self._lists.close()
        if block.role is not Role.ASIDE or block.level or marker:
            clause = self._clauses.clause(
                text, block.number, block.level, is_heading, block.role is Role.ITEM
            )
            self.source = (
                self.source if clause == self.source.clause else replace(self.source, clause=clause)
            )
        lead_in = None
        if block.role is not Role.ASIDE or marker:
            level = block.level if block.role is Role.ITEM or not is_heading else None
            last = text[found[-1][0][0] :] if found else ""
            lead_in = self._lists.lead_in(text, last, None if block.role is Role.ASIDE else level)
        return list(zip(found, self._sources(block, found, lead_in), strict=True))

    def _follow_writer(self, block: Block) -> None:
        """No list or clause goes on from one writer's words into another's."""
        date = self._given_date or block.date if block.quoted_from is None else block.date
        if block.quoted_from != self.source.quoted_from:
            self._lists, self._clauses = Lists(), Clauses()
        if (block.quoted_from, date) != (self.source.quoted_from, self.source.document_date):
            self.source = replace(self.source, quoted_from=block.quoted_from, document_date=date)

    def _sources(self, block: Block, found: list[Offsets], lead_in: str | None) -> Iterator[Source]:
        line, counted = block.line, 0
        self._paragraphs += bool(found)
        for (start, _), *_ in found:
            self._sentences += 1
            known: dict[str, Any] = {"paragraph": self._paragraphs, "lead_in": lead_in}
            known["sentence_number"] = self._sentences
            if line is not None:
                line += len(_LINE_END.findall(block.text, counted, start))
                known["line"], counted = line, start
            if block.pages:
                known["page"] = max(page for first, page in block.pages if first <= start)
            yield replace(self.source, **known)
            lead_in = None


def to_document(text: str, found: Iterable[Block], outline: Outline, id: Any = None) -> Document:
    sentences, sources = [], []
    for block in outline.opened(found):
        for offsets, source in outline.sentences(block):
            sentences.append([(block.start + start, block.start + end) for start, end in offsets])
            sources.append(source)
    return Document(text, tuple(sentences), id, tuple(sources))
