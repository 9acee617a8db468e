"""The error for input that the user can correct."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Bad input. The message starts with the `file` and the `line`, where they are known.

    `file` may also name some other place, such as an item of a list.
    """

    file: str | None = None
    line: int | None = None

    def __init__(self, cause: object = "", file: object = None, line: int | None = None) -> None:
        where = file if line is None else f"{file}, line {line}"
        super().__init__(cause if file is None else f"{where}: {cause}")
        self.file, self.line = None if file is None else str(file), line


@contextmanager
def located(place: object, line: int | None = None) -> Iterator[None]:
    """Put `place` and `line` before the message of an `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        placed = InputError(error, place, line)
        # The innermost line is the one to mend.
        if error.line is not None:
            placed.file, placed.line = error.file, error.line
        raise placed from None


class FatalInputError(SystemExit, InputError):
    """If nothing catches it, Python prints its message, with no traceback, and ends with 1."""


@contextmanager
def as_one_message() -> Iterator[None]:
    """For code that runs under AllenNLP's commands, which catch no error."""
    try:
        yield
    except InputError as error:
        raise FatalInputError(str(error)) from None
