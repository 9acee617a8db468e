"""The numbered lines of a text file."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located

# Every format's `read` takes these beside the path, for a file that is already being read.
Lines = Iterable[tuple[int, str]]


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """UTF-8 lines without their endings, counted from 1. A name ending in `.gz` is unzipped."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    number = 0
    try:
        # Undecodable bytes pass as surrogates, so that the error below can name their line.
        with opener(path, "rt", encoding="utf-8-sig", errors="surrogateescape") as file:
            while line := file.readline(limits.MAX_LINE_BYTES + 1):
                number += 1
                line = line.removesuffix("\n")
                if (size := len(line.encode())) > limits.MAX_LINE_BYTES:
                    with located(path, number):
                        limits.check_bytes(size, "the line")
                yield number, line
    except UnicodeError:
        raise InputError(f"{path}, line {number}: not UTF-8 text; save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read: {cause}") from None
