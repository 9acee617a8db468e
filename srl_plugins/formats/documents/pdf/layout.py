"""Gathers a PDF's lines into headings, paragraphs, items and cells, over columns and pages."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.pdf.furniture import LARGE, Style
from srl_plugins.formats.documents.pdf.lines import Line
from srl_plugins.formats.documents.wrapping import has_stop
from srl_plugins.formats.raw_text import mend_breaks
from srl_plugins.languages import ENGLISH
from srl_plugins.languages.markers import BULLETS, MARKER

_BULLET = re.compile(f"[{BULLETS}]")
_BEFORE_AN_ITEM = re.compile(r"([:;.]|(?<!\d)[—–]|[,;] (and|or))$")
_HYPHENATED = re.compile(r"\w[-‐\xad]$")
_CAPTION = re.compile(r"(Figure|Fig\.|Table|Listing|Exhibit|Chart) \d[\d.-]*([:.]| [A-Z–—-])")
# A column's width is judged from so many lines on each side.
_NEAR = 8
# A paragraph that never ends is cut at a sentence's end, which keeps memory flat.
_MOST_LINES = 300
# A box that stands within a sentence has no more lines than this.
_LINES_OF_A_BOX = 40
# Two sizes of type that differ by less than this share are one. Smaller type is a note's.
_SAME_SIZE = 0.07
# A line with so many characters is prose, and no label.
_CHARACTERS_OF_PROSE = 30
# These lengths are in ems.
# The distance between a paragraph's lines where the page does not show it, and the most it can be.
_USUAL_LEADING, _MOST_LEADING = 1.3, 3
# A line is full if the next word, and this much, would not have fitted. In a narrow run, this much.
_SLACK, _SLACK_IN_A_RUN = 1.5, 3
# A cell or a label fills its own column, so only a line that is this long is full by chance.
_LONG = 14
# No column of prose is narrower.
_NARROWEST = 8
# A paragraph's lines mostly start this near to each other, and always this near.
_INDENT, _WIDEST_INDENT = 4, 7
# The next column starts at least this far up.
_COLUMN_HEIGHT = 5
# These are in distances between a paragraph's lines: a run's lines, and a paragraph's next line.
_RUN, _NEXT_LINE = 2.3, 1.15


class _Placed(NamedTuple):
    line: Line
    # The room after it: in its column, and beside the widest of the lines that are set with it.
    room: float
    room_in_run: float
    # The usual distance between two lines of a paragraph in its type.
    leading: float
    body: Style
    # Whether the lines that are set with it show sentences, and not only names or labels.
    in_prose: bool


def to_blocks(pages: Iterable[tuple[list[Line], Style]]) -> Iterator[Block]:
    """Footnotes, captions and boxes that come within a paragraph are given after it."""
    paragraph: list[_Placed] = []
    asides: list[_Placed] = []
    for lines, body in pages:
        placed = _measured(lines, body)
        at, end = 0, _start_of_footnotes(placed)
        while at < end:
            later = placed[at : min(end, at + _LINES_OF_A_BOX)]
            goes_on = not paragraph or _goes_on(paragraph, later[0])
            if not goes_on and _interrupts(paragraph[-1], later[0], asides):
                asides.append(later[0])
                at += 1
                continue
            box = _box(paragraph, later, goes_on) if paragraph else []
            if not (goes_on or box):
                yield _block(paragraph)
                yield from _asides(asides)
                paragraph, asides = [], []
            asides += box
            paragraph.append(later[len(box)])
            at += len(box) + 1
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
    return placed.line.size < (1 - _SAME_SIZE) * placed.body.size


def _start_of_footnotes(placed: list[_Placed]) -> int:
    end = len(placed)
    while end and _is_small(placed[end - 1]):
        end -= 1
    return end or len(placed)


def _interrupts(last: _Placed, current: _Placed, asides: list[_Placed]) -> bool:
    """Whether small type or a caption comes where a sentence of the body is under way."""
    if _is_small(last) or not (_is_full(last, current) and _is_open(last.line)):
        return False
    captioned = asides and _CAPTION.match(asides[-1].line.text) and _goes_on(asides[-1:], current)
    fits = _is_small(current) or _CAPTION.match(current.line.text) or captioned
    return bool(fits) and len(asides) < _MOST_LINES


def _box(paragraph: list[_Placed], later: list[_Placed], goes_on: bool) -> list[_Placed]:
    """Returns the first of the later lines, if they are a box after which a sentence goes on.

    `goes_on` is whether the very first could be the paragraph's next line.
    """
    line, first = paragraph[-1].line, later[0].line
    if goes_on and (_is_below(line, first) or first.text[0].islower()):
        return []
    if not _is_open(line) or not _is_long(line) or _is_heading(paragraph[-1]):
        return []
    for count, (before, current) in enumerate(pairwise(later), 1):
        # One piece beside a line is more likely the rest of it, and may be its `not`.
        if count == 1 and first.page == line.page and abs(first.y - line.y) < line.size / 2:
            continue
        if _is_below(line, current.line) and _goes_on(paragraph, current):
            # Some of the text runs beside a box and some under or over it, as no cell's does.
            wraps = any(_overlaps(first, placed.line) for placed in (*paragraph, current))
            signs = wraps + (len(paragraph) > 1) + _is_unfinished(line, current.line)
            return later[:count] if signs > 1 else []
        if not _goes_on([before], current):
            if _resumes(paragraph, later[:count], current):
                return later[:count]
            if goes_on:
                break
    return []


def _resumes(paragraph: list[_Placed], box: list[_Placed], current: _Placed) -> bool:
    """Whether a line starts in the middle of a sentence that cannot be the box's."""
    top, line, first, later = paragraph[0].line, paragraph[-1].line, box[0].line, current.line
    is_next_cell = first.page == top.page and abs(first.y - top.y) < top.size / 2
    return (
        later.text[0].islower()
        and (_is_long(later) or has_stop(later.text))
        and (_same_size(line, later) and line.bold == later.bold)
        and (has_stop(box[-1].line.text) or not _same_size(line, box[-1].line))
        and _is_full(paragraph[-1], current)
        and not is_next_cell
    )


def _is_open(line: Line) -> bool:
    """Whether it stops in the middle of a sentence, if it is in one."""
    return not has_stop(line.text) and line.text[-1] not in ":;"


def _overlaps(line: Line, other: Line) -> bool:
    return other.left < line.right and line.left < other.right


def _is_long(line: Line) -> bool:
    return line.right - line.left > _LONG * line.size


def _same_size(line: Line, other: Line) -> bool:
    return abs(line.size - other.size) < _SAME_SIZE * line.size


def _is_below(line: Line, later: Line) -> bool:
    overlaps = _overlaps(line, later) or 0 < line.left - later.left < _WIDEST_INDENT * line.size
    return line.page == later.page and later.y > line.y + line.size / 2 and overlaps


def _measured(lines: list[Line], body: Style) -> list[_Placed]:
    # A line that stops in mid-sentence shows how far apart a paragraph's lines are.
    steps: dict[int, Counter[float]] = {}
    for line, later in pairwise(lines):
        step = round((later.y - line.y) / line.size, 1)
        runs_on = (
            later.text[0].islower()
            and line.text[-1] not in ".:;"
            and len(line.text) > _CHARACTERS_OF_PROSE
        )
        if runs_on and _same_size(line, later) and _is_below(line, later) and step < _MOST_LEADING:
            steps.setdefault(round(line.size), Counter())[step] += 1
    placed = []
    for at, line in enumerate(lines):
        usual = steps.get(round(line.size))
        leading = (usual.most_common(1)[0][0] if usual else _USUAL_LEADING) * line.size
        column = [
            other.right
            for other in lines[max(0, at - _NEAR) : at + _NEAR + 1]
            if _overlaps(line, other) and other.size < LARGE * line.size
        ]
        run = [
            other.right
            for other in lines[max(0, at - 2) : at + 3]
            if abs(other.y - line.y) < _RUN * leading
            and abs(other.left - line.left) < _INDENT * line.size
        ]
        rooms = (max(edges, default=line.right) - line.right for edges in (column, run))
        placed.append(
            _Placed(line, next(rooms), next(rooms), leading, body, _in_prose(lines, at, leading))
        )
    return placed


def _in_prose(lines: list[Line], at: int, leading: float) -> bool:
    """Whether, in the next few lines below one, a sentence runs on in lower case or ends."""
    for line, later in pairwise(lines[at : at + _NEAR]):
        if not _is_below(line, later) or later.y - line.y > _NEXT_LINE * leading:
            break
        if has_stop(later.text) or _is_unfinished(line, later) or ". " in later.text:
            return True
    return False


def _is_full(last: _Placed, current: _Placed) -> bool:
    """Whether the next word would not have fitted."""
    return last.room < current.line.first_word + _SLACK * last.line.size


def _goes_on(paragraph: list[_Placed], current: _Placed) -> bool:
    line, later = paragraph[-1].line, current.line
    if later.bulleted or _BULLET.match(later.text):
        return False
    if len(paragraph) == 1 and MARKER.fullmatch(line.text):
        return later.left > line.left and abs(later.y - line.y) < line.size
    if has_stop(line.text) and len(paragraph) > _MOST_LINES:
        return False
    if not _is_same_kind(paragraph, current):
        return False
    if _is_below(line, later):
        return _goes_on_below(paragraph, current)
    return _goes_on_elsewhere(paragraph[-1], current)


def _is_unfinished(line: Line, later: Line) -> bool:
    """Whether the words show that a sentence runs from one line into the other."""
    return bool(
        _HYPHENATED.search(line.text[-2:])
        or ENGLISH.joining_words.fullmatch(line.text.rpartition(" ")[2])
        or (later.text[0].islower() and _is_open(line))
    )


def _is_same_kind(paragraph: list[_Placed], current: _Placed) -> bool:
    """Whether a line is in the type of the one before it, and starts no item."""
    line, later = paragraph[-1].line, current.line
    full = _is_full(paragraph[-1], current)
    # Only a paragraph's first line is indented without being in an item.
    is_outdented = later.left < line.left - 1 and (paragraph[1:] or MARKER.match(line.text))
    if MARKER.match(later.text) and (
        not full or is_outdented or _BEFORE_AN_ITEM.search(line.text[-6:])
    ):
        return False
    is_as_bold = line.bold == later.bold or (full and _is_unfinished(line, later))
    return is_as_bold and _same_size(line, later)


def _goes_on_elsewhere(last: _Placed, current: _Placed) -> bool:
    """Whether a paragraph goes on in the next column, or on the next page."""
    line, later = last.line, current.line
    is_next_column = later.left > line.right and later.y < line.y - _COLUMN_HEIGHT * line.size
    if not (later.page > line.page or is_next_column) or _CAPTION.match(later.text):
        return False
    is_open = not has_stop(line.text) or later.text[0].islower()
    is_cut = _is_unfinished(line, later) and line.right - line.left > _NARROWEST * line.size
    return _is_full(last, current) and (is_cut or (is_open and _is_long(line)))


def _goes_on_below(paragraph: list[_Placed], current: _Placed) -> bool:
    last = paragraph[-1]
    line, later = last.line, current.line
    is_indented = later.left > line.left + line.size / 2 and len(paragraph) > 1
    if later.y - line.y > _NEXT_LINE * last.leading + 0.5 or (is_indented and has_stop(line.text)):
        return False
    # Only a paragraph's last line is so short that it ends before an indent. This is a new row.
    if not _overlaps(line, later) and _is_open(later) and not later.text[0].islower():
        return False
    unfinished, long, has_comma = _is_unfinished(line, later), _is_long(line), line.text[-1] == ","
    # A name that starts a line does not end the sentence that the line before it filled.
    is_open = last.in_prose and _is_open(line)
    if _is_full(last, current):
        return long or unfinished or has_comma or is_open or _is_heading(last)
    # Narrower than its column: a quotation, a cell, or text beside a picture.
    if _is_heading(last):
        is_centred = not MARKER.match(later.text) and abs(later.left - line.left) > 1
        return unfinished or (long and is_centred)
    rights = [placed.line.right for placed in paragraph[-3:]]
    room = min(last.room_in_run, max(rights) - line.right if rights[2:] else last.room)
    if is_open and room < later.first_word + _SLACK * line.size:
        return True
    fills_run = last.room_in_run < later.first_word + _SLACK_IN_A_RUN * line.size
    return (unfinished or has_comma) and (fills_run or (long and not has_comma))


def _is_heading(placed: _Placed) -> bool:
    line, body = placed.line, placed.body
    return line.size > LARGE * body.size or (line.bold and not body.bold and not _is_small(placed))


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
