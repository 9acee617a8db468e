"""A PDF's pages as lines of text, with their places and their type."""

from typing import NamedTuple

from srl_plugins.formats.documents.left_out import LeftOut


class Word(NamedTuple):
    text: str
    # The index of its first character.
    at: int
    left: float
    right: float
    middle: float
    height: float
    # Whether the file has a space before it, and not only a gap.
    is_spaced: bool


class Line(NamedTuple):
    """A line, or its part in one cell or column. `y` is its baseline, from the page's top."""

    text: str
    page: int
    left: float
    right: float
    y: float
    size: float
    # The width of its first word, and where its second starts.
    first_word: float
    second_word: float
    bold: bool
    fixed_width: bool
    # Whether a bullet is drawn before it, as browsers do.
    bulleted: bool = False


class Page(NamedTuple):
    number: int
    height: float
    lines: list[Line]
    is_picture: bool
    # Text that runs in another direction than the rest.
    turned: list[str]
    left_out: list[LeftOut]
