"""The numbered lines of a text file."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located

# Every format's `read` takes these beside the path, for a file that is already being read.
Lines = Iterable[tuple[int, str]]
STDIN = Path("<standard input>")
_ENDINGS = ("\n", "\r")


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


def placed_lines(path: Path) -> Iterator[Line]:
    number = start = 0
    try:
        with _open(path) as file:
            while line := file.readline(limits.MAX_LINE_BYTES + 2):
                if not line.endswith(_ENDINGS) and limits.is_result(line):
                    line += file.readline(limits.MAX_RESULT_BYTES)
                number += 1
                text = line.rstrip("\r\n")
                yield Line(number, start, _text(path, number, text), line[len(text) :])
                start += len(line)
                while len(line) > limits.MAX_LINE_BYTES and not line.endswith(_ENDINGS):
                    line = file.readline(limits.MAX_LINE_BYTES + 2)
                    start += len(line)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        yield Line(number + 1, start, InputError(f"{path}: cannot be read: {cause}"), "")


def string_lines(text: str) -> Iterator[Line]:
    start = 0
    for number, line in enumerate(io.StringIO(text, newline=""), 1):
        own = line.rstrip("\r\n")
        yield Line(number, start, own, line[len(own) :])
        start += len(line)


def _open(path: Path) -> IO[str]:
    # Undecodable bytes pass as surrogates, so that the error can name their line.
    options: dict[str, Any] = {"encoding": "utf-8-sig", "errors": "surrogateescape", "newline": ""}
    if path.suffix.lower() == ".gz":
        return gzip.open(path, "rt", **options)
    return open(0 if path == STDIN else path, closefd=path != STDIN, **options)


def _text(path: Path, number: int, line: str) -> str | InputError:
    try:
        if len(line.encode()) > limits.MAX_LINE_BYTES:
            with located(path, number):
                limits.check_line(line)
    except UnicodeError:
        return InputError("not UTF-8 text; save it as UTF-8", path, number)
    except InputError as error:
        return error
    if "\0" in line:
        return InputError("not UTF-8 text, as it has NULs; save it as UTF-8", path, number)
    return line
