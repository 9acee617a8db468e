"""Reads a corpus in any format: one file, or every corpus file under a folder."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpus_formats import CORPORA
from srl_plugins.formats.detection import Opened, opened
from srl_plugins.formats.documents import guard
from srl_plugins.formats.documents.blocks import Block, Outline, laid_out
from srl_plugins.formats.folders import corpus_files
from srl_plugins.formats.format import Kind
from srl_plugins.formats.raw_text import words_at
from srl_plugins.formats.readers import READERS
from srl_plugins.formats.skipping import Report, Skip, in_pieces, log_loss
from srl_plugins.languages import ENGLISH, Language

FORMATS = CORPORA


def read_corpus(
    path: str | Path,
    format: str | None = None,
    language: Language = ENGLISH,
    skip: Skip | None = None,
    encoding: str | None = None,
    report: Report = log_loss,
) -> Iterator[Sentence]:
    """With no `format`, each file's name or else its first rows tell which it is.

    With `skip`, a malformed sentence is handed to it, and reading goes on. `report` is told of any
    annotation that cannot be kept.
    """
    if format and format not in READERS:
        raise InputError(f"{format!r} is not a corpus format; choose from {', '.join(FORMATS)}")
    empty = True
    for file in corpus_files(Path(path), format):
        with opened(file, format, encoding) as given:
            for sentence in _sentences(file, given, language, skip, encoding, report):
                empty = False
                yield sentence
    if empty:
        raise InputError("there are no sentences in it", path)


def _sentences(
    file: Path,
    given: Opened,
    language: Language,
    skip: Skip | None,
    encoding: str | None,
    report: Report,
) -> Iterator[Sentence]:
    # The reader of JSON lines says how indented JSON should be written.
    found = READERS[given.format]
    format = "jsonl" if found.objects and found.kind is Kind.TABLE else given.format
    row = READERS[format]
    if row.kind is Kind.TABLE:
        raise InputError("it is a table, and no corpus. `srl text` gives a column's text", file)
    if row.is_corpus:
        lines = ((line.number, line.text) for line in given.lines)
        yield from read_sentences(format, file, lines, skip, language, report)
        return
    outline = Outline("auto", language)
    with located(file):
        items = guard.run(row.read, given.path, **row.bound(encoding=encoding))
        for block in laid_out(
            (item for item in items if isinstance(item, Block)), "auto", language
        ):
            yield from (Sentence(words_at(block.text, at)) for at, _ in outline.sentences(block))


def read_sentences(
    format: str,
    file: Path,
    lines: Iterable[tuple[int, str | InputError]],
    skip: Skip | None = None,
    language: Language = ENGLISH,
    report: Report = log_loss,
) -> Iterator[Sentence]:
    row = READERS[format]
    read = partial(row.read, **row.bound(language=language, skip=skip, report=report))
    if "skip" in row.takes:
        return read(file, lines)
    return in_pieces(read, file, lines, skip, row.starts)
