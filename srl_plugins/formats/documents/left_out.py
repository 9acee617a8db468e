"""What a reader gives besides its blocks or rows, so that all of a file's text is accounted for."""

from typing import NamedTuple


class LeftOut(NamedTuple):
    """A piece of text that is surely not the content. `srl text --left-out` lists these."""

    text: str
    # A few words, such as `page number` or `struck out`.
    reason: str
    # From 1, in a document that has pages.
    page: int | None = None


class Notice(NamedTuple):
    """Content that could not be read, such as a scanned page. The user is always told of it."""

    # It follows the file's name.
    message: str
