"""Goes on past a corpus's malformed sentences."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from srl_plugins.core.controls import harmless
from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.conll.columns import is_row
from srl_plugins.formats.lines import Lines, checked

T = TypeVar("T")
# It is handed each fault.
Skip = Callable[[InputError], None]
# It is told of each annotation that a reader cannot keep.
Report = Callable[[str], None]


def log_loss(message: str) -> None:
    logging.getLogger(__name__).warning("%s", harmless(message))


def is_gap(line: str) -> bool:
    return not is_row(line)


def in_pieces(
    read: Callable[[Path, Lines], Iterator[T]],
    path: Path,
    lines: Iterable[tuple[int, str | InputError]],
    skip: Skip | None,
    starts: Callable[[str], bool] = is_gap,
) -> Iterator[T]:
    """With `skip`, each sentence is read alone. A line that `starts` one ends the one before."""
    if skip is None:
        yield from read(path, checked(lines))
        return
    start = 0

    def piece_of(numbered: tuple[int, str | InputError]) -> int:
        nonlocal start
        if starts(str(numbered[1])):
            start = numbered[0]
        return start

    for _, piece in groupby(lines, piece_of):
        try:
            yield from read(path, checked(piece))
        except InputError as error:
            skip(error)


@contextmanager
def advising(how: str) -> Iterator[None]:
    """Adds to the fault of a line how to go on past such faults."""
    try:
        yield
    except InputError as error:
        if error.line is None:
            raise
        raise InputError(error, advice=f"To go on without what is malformed, {how}") from None
