"""Gathers a PDF's lines into headings, paragraphs, items and cells, over columns and pages."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.pdf.furniture import Style
from srl_plugins.formats.documents.pdf.lines import Line
from srl_plugins.formats.documents.wrapping import has_stop
from srl_plugins.formats.raw_text import mend_breaks
from srl_plugins.languages import ENGLISH
from srl_plugins.languages.markers import BULLETS, MARKER

_BULLET = re.compile(f"[{BULLETS}]")
_BEFORE_AN_ITEM = re.compile(r"([:;.—–]|[,;] (and|or))$")
_HYPHENATED = re.compile(r"\w[-‐\xad]$")
_CAPTION = re.compile(r"(Figure|Fig\.|Table|Listing|Exhibit|Chart) \d[\d.-]*([:.]| [A-Z–—-])")
# A column's width is judged from so many lines on each side.
_NEAR = 8
# A paragraph that never ends is cut at a sentence's end, which keeps memory flat.
_MOST_LINES = 300


class _Placed(NamedTuple):
    line: Line
    # The room after it: in its column, and beside the widest of the lines that are set with it.
    room: float
    room_in_run: float
    # The usual distance between two lines of a paragraph in its type.
    leading: float
    body: Style


def to_blocks(pages: Iterable[tuple[list[Line], Style]]) -> Iterator[Block]:
    """Footnotes and captions that come within a paragraph are given after it."""
    paragraph: list[_Placed] = []
    asides: list[_Placed] = []
    for lines, body in pages:
        placed = _measured(lines, body)
        end = _start_of_footnotes(placed)
        for current in placed[:end]:
            if paragraph and not _goes_on(paragraph, current):
                if _interrupts(paragraph[-1], current, asides):
                    asides.append(current)
                    continue
                yield _block(paragraph)
                yield from _asides(asides)
                paragraph, asides = [], []
            paragraph.append(current)
        asides += placed[end:]
    yield from [_block(paragraph)] if paragraph else []
    yield from _asides(asides)


def _asides(lines: list[_Placed]) -> Iterator[Block]:
    paragraphs: list[list[_Placed]] = []
    for current in lines:
        if paragraphs and _goes_on(paragraphs[-1], current):
            paragraphs[-1].append(current)
        else:
            paragraphs.append([current])
    return (_block(paragraph)._replace(role=Role.ASIDE) for paragraph in paragraphs)


def _is_small(placed: _Placed) -> bool:
    return placed.line.size < 0.93 * placed.body.size


def _start_of_footnotes(placed: list[_Placed]) -> int:
    end = len(placed)
    while end and _is_small(placed[end - 1]):
        end -= 1
    return end or len(placed)


def _interrupts(last: _Placed, current: _Placed, asides: list[_Placed]) -> bool:
    """Whether small type or a caption comes where a sentence of the body is under way."""
    text = last.line.text
    if _is_small(last) or not _is_full(last, current) or has_stop(text) or text[-1] in ":;":
        return False
    captioned = asides and _CAPTION.match(asides[-1].line.text) and _goes_on(asides[-1:], current)
    fits = _is_small(current) or _CAPTION.match(current.line.text) or captioned
    return bool(fits) and len(asides) < _MOST_LINES


def _same_size(line: Line, other: Line) -> bool:
    return abs(line.size - other.size) < 0.07 * line.size


def _is_below(line: Line, later: Line) -> bool:
    overlaps = later.left < line.right and line.left < later.right + 5 * line.size
    return line.page == later.page and later.y > line.y + line.size / 2 and overlaps


def _measured(lines: list[Line], body: Style) -> list[_Placed]:
    # A line that stops in mid-sentence shows how far apart a paragraph's lines are.
    steps: dict[int, Counter[float]] = {}
    for line, later in pairwise(lines):
        step = round((later.y - line.y) / line.size, 1)
        runs_on = later.text[0].islower() and line.text[-1] not in ".:;" and len(line.text) > 30
        if runs_on and _same_size(line, later) and _is_below(line, later) and step < 3:
            steps.setdefault(round(line.size), Counter())[step] += 1
    placed = []
    for at, line in enumerate(lines):
        usual = steps.get(round(line.size))
        leading = (usual.most_common(1)[0][0] if usual else 1.3) * line.size
        column = [
            other.right
            for other in lines[max(0, at - _NEAR) : at + _NEAR + 1]
            if other.left < line.right and line.left < other.right and other.size < 1.1 * line.size
        ]
        run = [
            other.right
            for other in lines[max(0, at - 2) : at + 3]
            if abs(other.y - line.y) < 2.3 * leading and abs(other.left - line.left) < 4 * line.size
        ]
        rooms = (max(edges, default=line.right) - line.right for edges in (column, run))
        placed.append(_Placed(line, next(rooms), next(rooms), leading, body))
    return placed


def _is_full(last: _Placed, current: _Placed) -> bool:
    """Whether the next word would not have fitted."""
    return last.room < current.line.first_word + 1.5 * last.line.size


def _goes_on(paragraph: list[_Placed], current: _Placed) -> bool:
    last = paragraph[-1]
    line, later = last.line, current.line
    if later.bulleted or _BULLET.match(later.text):
        return False
    if len(paragraph) == 1 and MARKER.fullmatch(line.text):
        return later.left > line.left and abs(later.y - line.y) < line.size
    if not _same_size(line, later):
        return False
    stopped, lower = has_stop(line.text), later.text[0].islower()
    full = _is_full(last, current)
    if MARKER.match(later.text) and (
        not full or _BEFORE_AN_ITEM.search(line.text[-6:]) or later.left < line.left - 1
    ):
        return False
    if stopped and len(paragraph) > _MOST_LINES:
        return False
    unfinished = bool(
        _HYPHENATED.search(line.text[-2:])
        or ENGLISH.joining_words.fullmatch(line.text.rpartition(" ")[2])
        or (lower and not stopped and line.text[-1] not in ":;")
    )
    if line.bold != later.bold and not (full and unfinished):
        return False
    # A cell or a label fills its own column, so only a line of some length is full by chance.
    long = line.right - line.left > 14 * line.size
    if not _is_below(line, later):
        # The next page or column.
        moved = later.page > line.page or (
            later.left > line.right and later.y < line.y - 5 * line.size
        )
        wide = long and full and not _CAPTION.match(later.text)
        return moved and wide and (unfinished or not stopped or lower)
    if later.y - line.y > 1.15 * last.leading + 0.5:
        return False
    if stopped and later.left > line.left + line.size / 2 and len(paragraph) > 1:
        # A first line's indent.
        return False
    if full:
        return long or unfinished or _is_heading(last) or line.text[-1] == ","
    # Narrower than its column: a quotation, a cell, or text beside a picture.
    if _is_heading(last):
        return unfinished or (
            long and not MARKER.match(later.text) and abs(later.left - line.left) > 1
        )
    return (unfinished or line.text[-1] == ",") and (
        last.room_in_run < later.first_word + 3 * line.size or (long and line.text[-1] != ",")
    )


def _is_heading(placed: _Placed) -> bool:
    line, body = placed.line, placed.body
    return line.size > 1.1 * body.size or (line.bold and not body.bold and not _is_small(placed))


def _block(paragraph: list[_Placed]) -> Block:
    first = paragraph[0].line
    text, pages = first.text, [(0, first.page)]
    for line in (placed.line for placed in paragraph[1:]):
        if text[-1] == "\xad":
            text = text[:-1] + line.text
        elif _HYPHENATED.search(text[-2:]):
            text = text[:-40] + mend_breaks(f"{text[-40:]}\n{line.text}").replace("\n", "")
        else:
            # A dash with no space before it has none after it, and nor has Chinese.
            close = (text[-1] in "—–/" and text[-2:-1] != " ") or min(
                text[-1], line.text[0]
            ) > "\u2e80"
            text += line.text if close else f" {line.text}"
        if line.page != pages[-1][1]:
            pages.append((len(text) - len(line.text), line.page))
    role, level = Role.PARAGRAPH, None
    if first.bulleted or _BULLET.match(text):
        role, level = Role.ITEM, round(first.left / first.size)
    elif all(map(_is_heading, paragraph)) and not paragraph[0].line.text[0].islower():
        role = Role.HEADING
    return Block(text.removesuffix("\xad"), role, level, tuple(pages))
