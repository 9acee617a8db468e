"""The numbered lines of a text file."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.errors import InputError


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """UTF-8 lines without their endings, counted from 1. A name ending in `.gz` is unzipped."""
    opener = gzip.open if path.suffix == ".gz" else open
    number = 0
    try:
        # Undecodable bytes pass as surrogates, so that the error below can name their line.
        with opener(path, "rt", encoding="utf-8-sig", errors="surrogateescape") as file:
            for number, line in enumerate(file, 1):
                line.encode()
                yield number, line.rstrip("\n")
    except UnicodeError:
        raise InputError(f"{path}, line {number}: not UTF-8 text; save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read: {cause}") from None
