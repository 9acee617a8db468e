"""The numbered lines of a text file."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located

# Every format's `read` takes these beside the path, for a file that is already being read.
Lines = Iterable[tuple[int, str]]
STDIN = Path("<standard input>")


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """UTF-8 lines without their endings, counted from 1. A name ending in `.gz` is unzipped."""
    return checked(scan_lines(path))


def checked(lines: Iterable[tuple[int, str | InputError]]) -> Iterator[tuple[int, str]]:
    for number, line in lines:
        if isinstance(line, InputError):
            raise line
        yield number, line


def scan_lines(path: Path) -> Iterator[tuple[int, str | InputError]]:
    """As `read_lines`, but a line that cannot be read is given as its error."""
    number = 0
    try:
        with _open(path) as file:
            while line := file.readline(limits.MAX_LINE_BYTES + 1):
                number += 1
                yield number, _text(path, number, line.removesuffix("\n"))
                while len(line) > limits.MAX_LINE_BYTES and not line.endswith("\n"):
                    line = file.readline(limits.MAX_LINE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        yield number + 1, InputError(f"{path}: cannot be read: {cause}")


def _open(path: Path) -> IO[str]:
    # Undecodable bytes pass as surrogates, so that the error can name their line.
    if path.suffix.lower() == ".gz":
        return gzip.open(path, "rt", encoding="utf-8-sig", errors="surrogateescape")
    source = 0 if path == STDIN else path
    return open(source, encoding="utf-8-sig", errors="surrogateescape", closefd=path != STDIN)


def _text(path: Path, number: int, line: str) -> str | InputError:
    try:
        size = len(line.encode())
        if size > limits.MAX_LINE_BYTES:
            with located(path, number):
                limits.check_bytes(size, "the line")
    except UnicodeError:
        return InputError(f"{path}, line {number}: not UTF-8 text; save it as UTF-8")
    except InputError as error:
        return error
    if "\0" in line:
        return InputError(
            f"{path}, line {number}: not UTF-8 text, as it has NULs; save it as UTF-8"
        )
    return line
