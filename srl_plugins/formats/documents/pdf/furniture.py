"""Leaves out what is on a PDF's pages but is not its text: running heads, page numbers, code."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from srl_plugins.formats.documents.left_out import LeftOut
from srl_plugins.formats.documents.listings import is_code, is_prose
from srl_plugins.formats.documents.pdf.lines import Line, Page
from srl_plugins.formats.documents.wrapping import has_stop
from srl_plugins.languages.markers import ROMAN

# Each page is compared with so many before it and after it.
_NEIGHBOURS = 4
# Running heads are in the first or last rows, within this share of the page's height from its edge.
_ROWS, _MARGIN = 3, 0.2
# What is this near the edge is outside most documents' margins.
_EDGE = 0.07
# A gap of so many ems sets a row apart from the text.
_APART = 1.6
# As shares of the body's size: type that is smaller, and a heading's.
_SMALL, LARGE = 0.95, 1.1
# A page's number at the edge may have so many pieces in its row, such as a title and a date.
_PIECES_OF_A_FOOT = 3
# In points: the same line on two pages is this near in its place, and in its size.
_SAME_PLACE, _SAME_SIZE = 2, 0.5
# In choosing the body's style, earlier pages fade to this share, and code counts so much less.
_FADING, _WEIGHT_OF_CODE = 0.9, 1 / 8
# In ems: the next line of a paragraph is no further down.
_NEXT_LINE = 1.4
_NUMBER = rf"(\d{{1,4}}|{ROMAN})"
_PAGE_NUMBER = re.compile(rf"(?i)[-–—\[(| ]*(page |p\. ?)?{_NUMBER}( ?(/|of) ?\d+)?[-–—\])| ]*")
_PAGE_OF = re.compile(r"(?i)\bpage \d+( ?(of|/) ?\d+)?$|^page \d+\b")
# A line of a table of contents, with its dots.
_CONTENTS = re.compile(rf"(\. ?){{6}}\s*{_NUMBER}?$")


class Style(NamedTuple):
    """That of most of the text on and around a page."""

    size: float
    bold: bool
    fixed_width: bool


class _Seen(NamedTuple):
    page: Page
    # Its first rows from the top, and its last from the bottom.
    margins: list[list[list[Line]]]
    styles: Counter[Style]


class _Signs(NamedTuple):
    """What shows that a row near a page's top or bottom is furniture, or is not."""

    in_margin: bool
    is_apart: bool
    is_small: bool
    is_repeated: bool
    has_sentence: bool
    # It is the outermost, and has the page's number and little else.
    is_number: bool
    # It is small, and nearer to the edge than a document's text comes.
    is_outside: bool


def without_furniture(
    pages: Iterable[Page], left_out: list[LeftOut]
) -> Iterator[tuple[list[Line], Style]]:
    """Each page's lines, and the style of the body text there. The rest is added to `left_out`."""
    window: deque[_Seen] = deque(maxlen=2 * _NEIGHBOURS + 1)
    waiting: deque[_Seen] = deque()
    # A few pages of code or notes do not make theirs the body's style.
    styles: Counter[Style] = Counter()
    for page in pages:
        if page.lines:
            window.append(seen := _seen(page))
            waiting.append(seen)
            styles = (
                Counter({style: int(count * _FADING) for style, count in styles.items()})
                + seen.styles
            )
        if len(waiting) > _NEIGHBOURS:
            yield _body(waiting.popleft(), window, styles, left_out)
    yield from (_body(seen, window, styles, left_out) for seen in waiting)


def _seen(page: Page) -> _Seen:
    rows: list[list[Line]] = []
    styles: Counter[Style] = Counter()
    for line in sorted(page.lines, key=lambda line: line.y):
        styles[Style(round(line.size, 1), line.bold, line.fixed_width)] += len(line.text)
        if rows and line.y - rows[-1][0].y < line.size / 2:
            rows[-1].append(line)
        else:
            rows.append([line])
    return _Seen(page, [rows[: _ROWS + 1], rows[: -_ROWS - 2 : -1]], styles)


def _body(
    seen: _Seen, window: Sequence[_Seen], styles: Counter[Style], left_out: list[LeftOut]
) -> tuple[list[Line], Style]:
    # Prose with long listings of code is still prose.
    style = max(
        styles, key=lambda style: styles[style] * (_WEIGHT_OF_CODE if style.fixed_width else 1)
    )
    others = [other for other in window if other is not seen]
    furniture = {line for side in (0, 1) for line in _furniture(seen, others, side, style)}
    kept: list[Line] = []
    for is_fixed, run in groupby(seen.page.lines, lambda line: line.fixed_width):
        lines = list(run)
        is_listing = is_fixed and is_code("\n".join(line.text for line in lines))
        # A line or two of that type may only end a sentence that the line before began.
        is_listing = is_listing and not (
            len(lines) == 1 and kept and _runs_into(kept[-1], lines[0])
        )
        for line in lines:
            if line in furniture:
                reason = (
                    "page number" if _PAGE_NUMBER.fullmatch(line.text) else "running head or foot"
                )
            elif is_listing and not (style.fixed_width or is_prose(line.text)):
                reason = "code"
            elif _CONTENTS.search(line.text[-30:]) and line.text[-1].isalnum():
                reason = "table of contents"
            else:
                kept.append(line)
                continue
            left_out.append(LeftOut(line.text, reason, line.page))
    return kept, style


def _runs_into(before: Line, line: Line) -> bool:
    near = 0 < line.y - before.y < _NEXT_LINE * before.size and line.left < before.left + 1
    return near and not has_stop(before.text) and before.text[-1] != ":"


def _furniture(seen: _Seen, others: list[_Seen], side: int, style: Style) -> list[Line]:
    """The rows from one edge inwards, as far as they are furniture and a gap sets them apart."""
    rows = seen.margins[side]
    elsewhere = [[line for row in other.margins[side][:_ROWS] for line in row] for other in others]
    found: list[Line] = []
    for number, row in enumerate(rows[:_ROWS]):
        signs = _signs(seen, side, number, elsewhere, style)
        is_last = len(rows) == number + 1
        if (is_last and not signs.is_number) or not _may_be_furniture(signs, at_bottom=side == 1):
            break
        is_everywhere = signs.is_repeated and _is_everywhere(row, elsewhere)
        if signs.is_apart or signs.is_number or signs.is_small or is_everywhere:
            found = [line for passed in rows[: number + 1] for line in passed]
    return found


def _signs(
    seen: _Seen, side: int, number: int, elsewhere: list[list[Line]], style: Style
) -> _Signs:
    """Of the row that is `number` from an edge. `elsewhere` has each near page's lines there."""
    rows, height = seen.margins[side], seen.page.height
    row, first = rows[number], rows[number][0]
    from_edge = (height - first.y if side else first.y) / height
    in_margin, at_edge = from_edge < _MARGIN, from_edge < _EDGE
    gap = abs(rows[number + 1][0].y - first.y) if number + 1 < len(rows) else height
    is_apart = gap > _APART * max(first.size, style.size)
    is_small = first.size < _SMALL * style.size
    numbered = any(_PAGE_NUMBER.fullmatch(line.text) or _PAGE_OF.search(line.text) for line in row)
    # With no other page to compare, the number shows that the rest of its row is furniture too.
    is_foot = is_apart and at_edge and not elsewhere and len(row) <= _PIECES_OF_A_FOOT
    is_head = not side and (is_apart or number + 1 < _ROWS)
    return _Signs(
        in_margin,
        is_apart,
        is_small,
        is_repeated=any(_is_repeated(line, elsewhere, style) for line in row),
        has_sentence=any(has_stop(line.text) and len(line.text.split()) > 2 for line in row),
        is_number=numbered and number == 0 and in_margin and (len(row) == 1 or is_foot),
        is_outside=at_edge and is_small and (is_head or (is_apart and not has_stop(first.text))),
    )


def _may_be_furniture(signs: _Signs, at_bottom: bool) -> bool:
    # A sentence is the content, unless it is on every page, apart, and set as no body text is.
    if signs.has_sentence and not (signs.is_repeated and signs.is_apart and signs.is_small):
        return False
    if signs.is_number and (signs.is_apart or at_bottom):
        return True
    return signs.in_margin and (signs.is_repeated or signs.is_outside)


def _key(line: Line) -> str:
    return "0" if _PAGE_NUMBER.fullmatch(line.text) else re.sub(r"\d+", "0", line.text)


def _is_like(line: Line, other: Line) -> bool:
    return (
        abs(line.y - other.y) < _SAME_PLACE
        and abs(line.size - other.size) < _SAME_SIZE
        and _key(line) == _key(other)
    )


def _is_repeated(line: Line, elsewhere: list[list[Line]], style: Style) -> bool:
    """Whether a near page has the same there, but for a number that goes up as the page's does."""
    for other in (other for lines in elsewhere for other in lines if _is_like(line, other)):
        numbers = zip(
            re.findall(r"\d{1,9}", line.text), re.findall(r"\d{1,9}", other.text), strict=False
        )
        steps = {int(number) - int(theirs) for number, theirs in numbers} - {0}
        # `Chapter 2` is a heading, though it be a page after `Chapter 1`.
        if not steps or (steps == {line.page - other.page} and line.size < LARGE * style.size):
            return True
    return False


def _is_everywhere(row: list[Line], elsewhere: list[list[Line]]) -> bool:
    pages = sum(any(_is_like(row[0], other) for other in lines) for lines in elsewhere)
    return 2 * pages > len(elsewhere) and not has_stop(row[0].text)
