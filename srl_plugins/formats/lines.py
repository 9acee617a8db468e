"""The numbered lines of a text file."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located

# Every format's `read` takes these beside the path, for a file that is already being read.
Lines = Iterable[tuple[int, str]]
STDIN = Path("<standard input>")
# What a file or a damaged gzip stream may raise.
READ_ERRORS = (OSError, EOFError, zlib.error)
_ENDINGS = ("\n", "\r")
_ENCODINGS = "Name its encoding, as in {encoding} cp1252 or {encoding} utf-16, or save it as UTF-8"


class Undecodable(InputError):
    """The fault of a line with bad bytes. Its `text` has them as surrogates."""

    text = ""


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """UTF-8 lines without their endings, counted from 1. A name ending in `.gz` is unzipped."""
    return checked(scan_lines(path))


def checked(lines: Iterable[tuple[int, str | InputError]]) -> Iterator[tuple[int, str]]:
    for number, line in lines:
        if isinstance(line, InputError):
            raise line
        yield number, line


class Line(NamedTuple):
    """`start` counts the characters before it. One that cannot be read has its error for text."""

    number: int
    start: int
    text: str | InputError
    ending: str


def scan_lines(path: Path) -> Iterator[tuple[int, str | InputError]]:
    """As `read_lines`, but a line that cannot be read is given as its error."""
    return ((line.number, line.text) for line in placed_lines(path))


def placed_lines(path: Path, encoding: str | None = None) -> Iterator[Line]:
    try:
        with open_bytes(path) as stream:
            yield from decoded_lines(path, stream, encoding)
    except OSError as error:
        yield Line(1, 0, unreadable(path, error), "")


def open_bytes(path: Path) -> io.BufferedReader:
    if path.suffix.lower() == ".gz":
        return io.BufferedReader(gzip.open(path))  # type: ignore[type-var]
    return open(0 if path == STDIN else path, "rb", closefd=path != STDIN)


def unreadable(path: Path, error: Exception) -> InputError:
    return InputError(f"cannot be read: {getattr(error, 'strerror', None) or error}", path)


def check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except LookupError:
        raise InputError(f"{encoding!r} is no encoding", advice=_ENCODINGS) from None


def decoded_lines(path: Path, stream: IO[bytes], encoding: str | None = None) -> Iterator[Line]:
    number = start = 0
    # Undecodable bytes pass as surrogates, so that the error can name their line.
    file = io.TextIOWrapper(stream, encoding or "utf-8", "surrogateescape", newline="")
    try:
        while line := file.readline(limits.MAX_LINE_BYTES + 2):
            line = line if number else line.removeprefix("\ufeff")
            if not line.endswith(_ENDINGS) and limits.is_result(line):
                line += file.readline(limits.MAX_RESULT_BYTES)
            number += 1
            text = line.rstrip("\r\n")
            yield Line(number, start, _text(path, number, text, encoding), line[len(text) :])
            start += len(line)
            while len(line) > limits.MAX_LINE_BYTES and not line.endswith(_ENDINGS):
                line = file.readline(limits.MAX_LINE_BYTES + 2)
                start += len(line)
    except (*READ_ERRORS, UnicodeError) as error:
        yield Line(number + 1, start, unreadable(path, error), "")


def whole_text(lines: Iterable[Line]) -> Iterator[str]:
    """Each line with its ending. One that cannot be read is raised."""
    for line in lines:
        if isinstance(line.text, InputError):
            raise line.text
        yield line.text + line.ending


def string_lines(text: str) -> Iterator[Line]:
    start = 0
    for number, line in enumerate(io.StringIO(text, newline=""), 1):
        bare = line.rstrip("\r\n")
        yield Line(number, start, bare, line[len(bare) :])
        start += len(line)


def _text(path: Path, number: int, line: str, encoding: str | None) -> str | InputError:
    try:
        if len(line.encode()) > limits.MAX_LINE_BYTES:
            with located(path, number):
                limits.check_line(line)
        if "\0" not in line:
            return line
    except UnicodeError:
        pass
    except InputError as error:
        return error
    cause = f"not {encoding or 'UTF-8'} text" + ", since it has a NUL character" * ("\0" in line)
    error_of_line = Undecodable(cause, path, number, _ENCODINGS)
    error_of_line.text = line
    return error_of_line
