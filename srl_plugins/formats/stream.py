"""Reads what is to be labelled, a piece at a time: plain text, a table, JSON or a corpus."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from srl_plugins.core.documents import Source
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpora.conll.columns import is_row
from srl_plugins.formats.corpora.conll.word_row_detection import sniff
from srl_plugins.formats.corpus import read_sentences
from srl_plugins.formats.detection import detect, input_files
from srl_plugins.formats.documents import records, tables
from srl_plugins.formats.documents.paragraphs import blocks, check_mode
from srl_plugins.formats.documents.text import split_block, split_document
from srl_plugins.formats.lines import STDIN, Line, placed_lines
from srl_plugins.formats.raw_text import words_at
from srl_plugins.formats.requests import Request, from_document, from_record
from srl_plugins.languages import ENGLISH, Language

# Comments may come before a corpus's first row, within so many lines.
_OPENING_LINES = 1000


def read_requests(
    path: Path, format: str | None = None, skip: Callable[[InputError], None] | None = None
) -> Iterator[Request]:
    return InputReader(format, skip).read(path)


@dataclass
class InputReader:
    format: str | None = None
    # If it is set, a bad line, row, table or tree is handed to it, and reading goes on.
    skip: Callable[[InputError], None] | None = None
    # What a line's end means in plain text.
    lines: str = "auto"
    text_column: str | None = None
    keep: Sequence[str] = ()
    # Whether the writer waits for each line's answer, so that nothing may be read ahead.
    live: bool = False
    # It is told of each file that is passed over.
    report: Callable[[str], None] = lambda message: None
    language: Language = ENGLISH

    def read(self, path: Path) -> Iterator[Request]:
        check_mode(self.lines)
        for file in input_files(path, self.format, self.text_column is not None, self.report):
            with self._skipping():
                yield from self._read_file(file)

    @contextmanager
    def _skipping(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if self.skip is None:
                raise
            self.skip(error)

    def _read_file(self, file: Path) -> Iterator[Request]:
        layout, rest = sniff(placed_lines(file), Line._fields.index("text"), self.live)
        opening = _opening(rest, 1 if self.live else 2)
        if not opening:
            return
        kind, lines = self.format or layout or detect(file, opening), chain(opening, rest)
        source = Source(None if file == STDIN else str(file))
        if self.text_column is not None:
            yield from self._cells(file, lines, kind, source)
        elif kind in ("table", "json"):
            raise _needs_a_column(file, kind, opening, lines)
        elif self.keep and kind != "jsonl":
            raise InputError(f"{file}: --keep needs JSON lines, or a table and --text-column")
        elif kind == "text":
            yield from self._text(file, lines, source)
        elif kind == "jsonl":
            yield from self._sentences(file, lines, source)
        else:
            numbered = ((line.number, line.text) for line in lines)
            for sentence in read_sentences(kind, file, numbered, self.skip):
                yield Request(sentence, source=source)

    def _text(self, file: Path, lines: Iterable[Line], source: Source) -> Iterator[Request]:
        mode = "keep" if self.live and self.lines == "auto" else self.lines
        for number, start, text, _ in blocks(lines, mode, self.language):
            with self._skipping():
                if isinstance(text, InputError):
                    raise text
                with located(file, number):
                    found = list(split_block(text, mode, self.language))
                counted = 0
                for offsets in found:
                    before, counted = text[counted : offsets[0][0]], offsets[0][0]
                    number += before.count("\n") + before.count("\r") - before.count("\r\n")
                    own = replace(source, line=number, sentence_start=start)
                    sentence = Sentence(words_at(text, offsets))
                    yield Request(sentence, text, offsets, number, own).trimmed()

    def _sentences(self, file: Path, lines: Iterable[Line], source: Source) -> Iterator[Request]:
        for _, number, record in records.read_records(file, lines, whole=False):
            with self._skipping():
                if isinstance(record, InputError):
                    raise record
                with located(file, number):
                    if (keys := records.keys_of(record)) and not {"sentence", "words"} & set(keys):
                        raise InputError(f"expected 'sentence' or 'words'. {_advice('keys', keys)}")
                    request = from_record(record, number, self.language)
                kept = records.values(record, self.keep) or None
                yield replace(request, source=replace(request.source, file=source.file, kept=kept))

    def _cells(
        self, file: Path, lines: Iterator[Line], kind: str, source: Source
    ) -> Iterator[Request]:
        """Each text is a document."""
        assert self.text_column is not None
        wanted, is_json = [self.text_column, *self.keep], kind in ("json", "jsonl")
        rows: Iterable[tuple[int, int | None, Any]]
        if is_json:
            rows = records.read_records(file, lines, kind == "json")
        else:
            rows = tables.read_rows(file, lines, wanted)
        for row, number, record in rows:
            with self._skipping():
                if isinstance(record, InputError):
                    raise record
                with located(file, number) if number else located(f"{file}, object {row}"):
                    text = records.text_of(record, self.text_column)
                    name = record.get("id") if is_json else None
                    document = split_document(
                        jsonl.checked_text(text, repr(wanted[0])), self.lines, name, self.language
                    )
                kept = records.values(record, self.keep) or None
                own = Source(source.file, row, number, document.id, kept)
                yield from (each.trimmed() for each in from_document(document, own))


def _opening(lines: Iterator[Line], rows: int) -> list[Line]:
    """From the first line that is not blank, until there are so many rows."""
    opening = list(islice((line for line in lines if str(line.text).strip()), 1))
    while 0 < len(opening) < _OPENING_LINES:
        rows -= not _is_gap(opening[-1].text)
        if not rows or (line := next(lines, None)) is None:
            break
        opening.append(line)
    return opening


def _is_gap(line: str | InputError) -> bool:
    return isinstance(line, str) and not is_row(line)


def _advice(kind: str, names: Sequence[str]) -> str:
    return f"Say where the text is with --text-column. The {kind} are {', '.join(names):.500}"


def _needs_a_column(
    file: Path, kind: str, opening: list[Line], lines: Iterable[Line]
) -> InputError:
    if kind == "table":
        advice = _advice("columns", tables.column_names(opening))
        return InputError(
            f"{file}: it is a table. {advice}. If it is prose, give --input-format text"
        )
    first = next(records.read_records(file, lines, whole=True), (0, None, None))[2]
    return InputError(
        f"{file}: it is JSON, and not JSON lines. {_advice('keys', records.keys_of(first))}"
    )
