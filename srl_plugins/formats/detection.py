"""The one detector. A file's first bytes, its name and its first lines tell its format."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.system.extras import MissingLibrary
from srl_plugins.formats.corpora.conll.columns import is_row, split_row
from srl_plugins.formats.corpora.conll.word_row_detection import layout_of, sniff
from srl_plugins.formats.format import Kind
from srl_plugins.formats.lines import (
    READ_ERRORS,
    Line,
    check_encoding,
    decoded_lines,
    open_bytes,
    unreadable,
)
from srl_plugins.formats.readers import (
    READERS,
    ends_with,
    missing_libraries,
    named_format,
)
from srl_plugins.formats.refusals import refuse_by_bytes, refuse_by_name

TABLES, JSON = READERS["table"].endings, READERS["jsonl"].endings
_FIRST_BYTES = 1024
# Comments may come before a corpus's first row, within so many lines.
_OPENING_LINES = 1000
# Indented JSON, and XML, need so many rows to show what they are.
_INDENTED_ROWS = 50
_INDENTED = re.compile(r"\s*(\[?\s*\{?\s*$|<\?xml)")

_PARSE_BIT = re.compile(r"[^)]*\*|[-_]$")
_JSON_OBJECT = re.compile(r'[\[\s]*\{\s*"')
_TREE_CELL, _ROLE_CELL = r"(\([A-Z][^\s*()]*)+\*\)*", r"\s+(\([^\s*]+)?\*([^\s*()]*\))*"
# How a tree, a table with word numbers and CoNLL-2005's tables start. In a tree, no word follows a
# closing bracket.
_STRUCTURED = re.compile(
    r"(?!.*\)\s*[^\s()])\s*\(\s*[A-Z0-9-]*\s*(\([A-Z]|$)"
    rf"|\s*\S+\s+-?\d+\s+0\s+\S+\s+\S+\s+({_TREE_CELL}|[-_*])\s|\s*\S+\s+\S+\s+{_TREE_CELL}\s"
    r"|\s*\S+\s+\d+\s+0(\s+\S+){3}\s+\d+\s+\S+\s+_\s"
    rf"|\s*(\S+\s+)?(-({_ROLE_CELL})+|\S+({_ROLE_CELL})*\s+\(V\*\S*({_ROLE_CELL})*)\s*$"
)
# No second row of a corpus has only such words.
_PROSE = re.compile(r"\s*(?:[^\W\d_][^\s*()]*(?:\s+|$)){2,}")
# CoNLL-2005's short rows, in a sentence with no predicate.
_NO_ROLES = re.compile(r"\s*(\S+\s+)?-\s*")
# Short names with no space after their commas. The first may be empty, as pandas writes it.
_HEADER = re.compile(
    r'("?[^\W\d][\w -]{0,30}"?)?([,;\t])"?[^\W\d][\w -]{0,30}"?(\2"?\w[\w -]{0,30}"?)*'
)


class Opened(NamedTuple):
    format: str
    # For a reader that opens its file itself. It is a copy, if the input is a pipe or gzip.
    path: Path
    # For any other reader.
    lines: Iterator[Line]


@contextmanager
def opened(
    file: Path, format: str | None = None, encoding: str | None = None, live: bool = False
) -> Iterator[Opened]:
    """The file is opened once, since a pipe cannot be read again.

    If it is `live`, nothing past its first sentence is waited for.
    """
    if format and format not in READERS:
        raise InputError(f"{format!r} is not a format; choose from {', '.join(READERS)}")
    check_encoding(encoding)
    with ExitStack() as stack:
        try:
            stream = stack.enter_context(open_bytes(file))
            start, path = stream.peek(_FIRST_BYTES)[:_FIRST_BYTES], None
            with located(file):
                if not format and start.startswith(b"PK\x03\x04"):
                    path = _seekable(file, stream, stack)
                    start += _members(path)
                format = format or _by_bytes(file, start)
                if format and READERS[format].opens_file:
                    path = path or _seekable(file, stream, stack)
        except READ_ERRORS as error:
            raise unreadable(file, error) from None
        if format and (advice := missing_libraries(format)):
            raise MissingLibrary(f"{file}: {advice}")
        lines = iter(()) if path else decoded_lines(file, stream, encoding)
        if not format:
            layout, lines = sniff(lines, Line._fields.index("text"), live)
            opening = _opening(lines, live)
            format, lines = layout or detect(file, opening), chain(opening, lines)
        yield Opened(format, path or file, lines)


def _seekable(file: Path, stream: io.BufferedReader, stack: ExitStack) -> Path:
    if file.is_file() and file.suffix.lower() != ".gz" and not file.is_relative_to("/dev"):
        return file
    copy = Path(stack.enter_context(TemporaryDirectory(prefix="srl-"))) / "input"
    with copy.open("wb") as written:
        while piece := stream.read(2**20):
            written.write(piece)
            limits.check_size(written.tell(), limits.MAX_COPIED_BYTES, "it unpacks to")
    return copy


def _members(path: Path) -> bytes:
    with (
        suppress(zipfile.BadZipFile, ValueError, NotImplementedError),
        zipfile.ZipFile(path) as zip,
    ):
        return "".join(f"\n{name}" for name in zip.namelist()).encode()
    return b""


def _by_bytes(file: Path, start: bytes) -> str | None:
    """A format that needs a library. None means that the file is lines of text."""
    named = named_format(file)
    # An old workbook starts as a locked file does.
    is_old = start.startswith(b"\xd0\xcf") and ends_with(file, (".xls",))
    if named and (READERS[named].trusts_name or is_old):
        return named
    # A web archive starts as an email does.
    if ends_with(file, (".mht", ".mhtml")):
        refuse_by_name(file)
    for name, row in READERS.items():
        if row.magic and row.magic.match(start):
            return name
    refuse_by_bytes(start)
    if not named:
        refuse_by_name(file)
    return named if named and READERS[named].opens_file else None


def _opening(lines: Iterator[Line], live: bool) -> list[Line]:
    """The lines up to the first row, or the second if that can be waited for."""
    opening: list[Line] = []
    rows, wanted = 0, 1 if live else 2
    for line in islice(lines, _OPENING_LINES):
        opening.append(line)
        if isinstance(line.text, InputError) or is_row(line.text):
            rows += 1
            if rows == 1 and _INDENTED.match(str(line.text)):
                wanted = _INDENTED_ROWS
        if rows == wanted:
            break
    return opening


def detect(file: Path, first_lines: Sequence[Line]) -> str:
    """The format of a file of lines: a corpus's, `text`, `table`, or `json` for one JSON value."""
    rows = [line.text for line in first_lines if isinstance(line.text, str) and is_row(line.text)]
    first, opening, named = rows[0] if rows else "", "\n".join(rows), named_format(file)
    for name, row in READERS.items():
        if row.opening and row.opening.match(opening):
            return name
    if first.lstrip().startswith("<?xml") or ends_with(file, (".xml",)):
        raise InputError(
            "it is XML", file, advice="To label it with its tags, give {input_format} text"
        )
    if (
        (named and READERS[named].kind is Kind.CORPUS)
        or _JSON_OBJECT.match(first)
        or (_STRUCTURED.match(first) and not any(map(_PROSE.fullmatch, rows[1:2])))
        or (len(rows) > 1 and all(map(_NO_ROLES.fullmatch, rows)))
        or ends_with(file, (".props",))
    ):
        return format_of(file, first)
    header = _HEADER.fullmatch(first)
    if ends_with(file, TABLES) or (header and len(rows) > 1 and header[2] in rows[1]):
        return "table"
    return "text"


def format_of(file: Path, first_row: str) -> str:
    """Of a file that is known to be a corpus."""
    if layout := layout_of([first_row]):
        return layout
    named = named_format(file)
    # The layouts of columns share their endings, and any corpus may be saved as text.
    by_columns = ("propbank", "conll2005", "lisa", "conll2009")
    if named and named not in by_columns and READERS[named].kind is Kind.CORPUS:
        return named
    if _JSON_OBJECT.match(first_row):
        return "jsonl"
    cells = split_row(first_row)
    # In CoNLL-2005 the word itself may be a bracket, but then a parse bit comes third.
    if first_row.lstrip().startswith("(") and not (len(cells) > 4 and _PARSE_BIT.match(cells[2])):
        return "treebank"
    if len(cells) < 3 or not (cells[1].removeprefix("-").isdigit() and cells[2].isdigit()):
        return "conll2005"
    if len(cells) > 13 and cells[6].isdigit() and "*" not in cells[5]:
        return "lisa"
    # The ninth column is a word sense in CoNLL-2012, and roles in PropBank's layout.
    return "conll2012" if len(cells) > 8 and "*" not in cells[8] else "propbank"
