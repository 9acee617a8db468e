"""Puts a page's lines in reading order, where they were drawn in some other."""

from collections.abc import Iterator
from itertools import pairwise

from srl_plugins.formats.documents.pdf.lines import Line
from srl_plugins.formats.documents.wrapping import has_stop

# A line of a column of prose has so many words or more. A table's cells seldom do.
_WORDS_OF_PROSE = 5
# In ems, how far apart a paragraph's lines are: at least, usually at most, and at most.
_TIGHTEST, _NEXT_LINE, _DOUBLE_SPACED = 0.8, 1.6, 2.5


def in_reading_order(lines: list[Line]) -> list[Line]:
    """The order of drawing is kept where it makes sense, since it knows a table's cells."""
    if not (_goes_up(lines) or _alternates(lines)):
        return lines
    # Lines that were drawn one below the other stay together, so no box or cell comes between them.
    stacks = [[lines[0]]]
    for line, later in pairwise(lines):
        if not _is_next(line, later):
            stacks.append([])
        stacks[-1].append(later)
    numbers = {id(line): number for number, stack in enumerate(stacks) for line in stack}
    order = dict.fromkeys(numbers[id(line)] for line in _ordered(lines))
    return [line for number in order for line in stacks[number]]


def _is_next(line: Line, later: Line) -> bool:
    furthest = _NEXT_LINE if has_stop(line.text) else _DOUBLE_SPACED
    is_below = _TIGHTEST * line.size < later.y - line.y < furthest * line.size
    return is_below and later.left < line.right and line.left < later.right


def _goes_up(lines: list[Line]) -> bool:
    return any(
        later.y < line.y - line.size / 2 and later.left < line.right and line.left < later.right
        for line, later in pairwise(lines)
    )


def _runs_on(line: Line, later: Line) -> bool:
    is_below = _TIGHTEST * line.size < later.y - line.y < _DOUBLE_SPACED * line.size
    is_long = len(line.text.split()) >= _WORDS_OF_PROSE
    is_aligned = abs(later.left - line.left) < 2 * line.size
    return (
        is_below and is_long and is_aligned and not has_stop(line.text) and later.text[0].islower()
    )


def _alternates(lines: list[Line]) -> bool:
    """Whether columns were drawn a row at a time, or the right one first."""
    for at, (line, beside) in enumerate(pairwise(lines)):
        is_level = abs(beside.y - line.y) < line.size
        if is_level and any(_runs_on(line, later) for later in lines[at + 2 : at + 6]):
            return True
        if beside.right < line.left and beside.y < line.y - line.size:
            return True
    return False


def _gutter(lines: list[Line]) -> float | None:
    """Returns the middle of the leftmost upright strip that no line crosses, with prose on each
    side.
    """
    by_left = sorted(lines, key=lambda line: line.left)
    edge = by_left[0].right
    for line in by_left[1:]:
        if line.left > edge + line.size / 2:
            middle = (edge + line.left) / 2
            sides = (
                [one for one in lines if one.left < middle],
                [one for one in lines if one.left > middle],
            )
            if all(any(len(one.text.split()) >= _WORDS_OF_PROSE for one in side) for side in sides):
                return middle
        edge = max(edge, line.right)
    return None


def _is_prose(band: list[Line]) -> bool:
    """Whether a band's columns are no table's, which is read a row at a time."""
    return 2 * sum(len(line.text.split()) >= _WORDS_OF_PROSE for line in band) >= len(band)


def _rows(lines: list[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.y):
        if rows and line.y - rows[-1][0].y < line.size / 2:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]


def _ordered(lines: list[Line]) -> Iterator[Line]:
    """From the top down, in bands. A band that has a gutter is read a column at a time."""
    rows, start = _rows(lines), 0
    while start < len(rows):
        # Two columns' lines need not be level with each other.
        gutter = _gutter([line for row in rows[start : start + 2] for line in row])
        end = start + 1
        while (
            gutter
            and end < len(rows)
            and not any(one.left < gutter < one.right for one in rows[end])
        ):
            end += 1
        band = [line for row in rows[start:end] for line in row]
        if gutter and end - start > 1 and _is_prose(band):
            yield from _ordered([line for line in band if line.left < gutter])
            yield from _ordered([line for line in band if line.left >= gutter])
        else:
            yield from band
        start = end
