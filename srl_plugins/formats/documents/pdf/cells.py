"""Cuts a page's rows of words where one cell or column ends and the next begins.

A gap's width does not tell alone: a justified line has wide gaps, and a table may have narrow ones.
So a gap is judged by the rules that are drawn on the page, and by the rows around it.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from srl_plugins.formats.documents.pdf.lines import Word
from srl_plugins.languages.markers import MARKER

Row = list[Word]

# These lengths are in heights of the row's type, which is a little over an em.
# A wider gap parts cells, if it is also wider than two of the row's own spaces.
_WIDE, _TWO_SPACES, _WIDEST_SPACE = 0.9, 2.2, 0.7
# Equal gaps up to this width show a justified line with no further sign.
_PLAINLY_JUSTIFIED = 3
# A justified line was stretched by at most the next line's first word and this, or else by this.
_SLACK_BESIDES_A_WORD, _MOST_SLACK = 3, 10
# An ordinary space, and how far a line's end may stand out from the others' and still be flush.
_SPACE, _FLUSH = 0.3, 0.25
# The next line of a paragraph or a cell is so near, and a row of the same table so near.
_NEXT_LINE, _SAME_TABLE = 1.7, 10
# A shorter rule may only frame a word.
_SHORTEST_WALL = 1.8
# A gap stands out if it is so many times the row's narrowest.
_UNUSUAL = 1.5
# The gaps of a justified line are this near to equal. After a mark, TeX stretches them further.
_EVEN, _AFTER_A_MARK = 1.25, 4
# Those of a line that is stretched very far are this near.
_EXACT = 1.02
# In points: cells of one column start this near to each other, and so do pieces of one rule.
_ALIGNED, _TOUCHING = 0.5, 2.5


class _Wall(NamedTuple):
    """An upright rule, or a side of a box."""

    x: float
    top: float
    bottom: float


class Cells:
    """Of one page. `boxes` has the left, top, right and bottom of each thing drawn on it."""

    def __init__(self, rows: list[Row], boxes: Sequence[tuple[float, ...]]) -> None:
        self._rows, self._walls = rows, _walls(boxes)
        starts = [(cell[0].left, cell[0].middle) for row in rows for cell in _cut(row, _wide(row))]
        # Where a row or a cell starts, as its left and its middle, and where each row ends.
        self._starts, self._ends = sorted(starts), sorted(row[-1].right for row in rows)
        # Most writers store each space within a line as a character, and none between two cells.
        spaced = [word.is_spaced for row in rows for word in row[1:]]
        self._stores_spaces = 2 * sum(spaced) > len(spaced)
        self._clear: dict[_Wall, bool] = {}

    def __iter__(self) -> Iterator[Row]:
        for row, following in zip_longest(self._rows, self._rows[1:]):
            for piece in _cut(row, sorted({*self._walled(row), *self._tabbed(row, following)})):
                wide = _wide(piece)
                is_prose = wide and self._is_justified(piece, following)
                yield from _cut(piece, [] if is_prose else wide)

    def _tabbed(self, row: Row, following: Row | None) -> list[int]:
        """Returns the indices of the words that start a column, after no ordinary space."""
        unspaced = [
            at for at in range(1, len(row)) if self._stores_spaces and not row[at].is_spaced
        ]
        aligned = {
            at: count
            for at in sorted({*unspaced, *_unusual(row)})
            if not _is_tied(row, at) and (count := self._aligned_with(row[at]))
        }
        is_grid = len(aligned) == len(row) - 1 > 1
        if not aligned or is_grid or not self._is_justified(row, following):
            return list(aligned)
        # One gap of a justified line may lie above another by chance.
        return [at for at in aligned if aligned[at] > 1 and (at in unspaced or len(row) == 2)]

    def _walled(self, row: Row) -> list[int]:
        """Returns the indices of the words that have a rule before them."""
        first, lefts = row[0], [word.left for word in row] if self._walls else []
        cuts = []
        for wall in self._walls[bisect_left(self._walls, (first.right,)) :]:
            if wall.x > lefts[-1]:
                break
            is_tall = wall.bottom - wall.top > _SHORTEST_WALL * first.height
            if is_tall and wall.top < first.middle < wall.bottom and self._is_clear(wall):
                cuts.append(bisect_left(lefts, wall.x))
        return cuts

    def _is_clear(self, wall: _Wall) -> bool:
        """Whether it crosses no word, as a shape behind the text does."""
        if wall not in self._clear:
            self._clear[wall] = not self._is_crossed(wall.x, lambda y: wall.top < y < wall.bottom)
        return self._clear[wall]

    def _is_crossed(self, x: float, is_near: Callable[[float], bool]) -> bool:
        near = (row for row in self._rows if is_near(row[0].middle))
        return any(word.left < x < word.right for row in near for word in row)

    def _aligned_with(self, word: Word) -> int:
        """Returns how many near cells start where it does, or 0 if a next line crosses there."""
        first = bisect_left(self._starts, (word.left - _ALIGNED,))
        last = bisect_left(self._starts, (word.left + _ALIGNED,))
        distances = (abs(y - word.middle) for _, y in self._starts[first:last])
        count = sum(word.height / 2 < far < _SAME_TABLE * word.height for far in distances)
        is_crossed = count and self._is_crossed(
            word.left - 2 * _ALIGNED, lambda y: abs(y - word.middle) < _NEXT_LINE * word.height
        )
        return 0 if is_crossed else count

    def _is_justified(self, row: Row, following: Row | None) -> bool:
        """Whether its gaps are all stretched alike, and no further than a justified line's are."""
        row = row[1:] if len(row) > 2 and MARKER.fullmatch(row[0].text) else row
        gaps, height = _gaps(row), _height(row)
        plain = [gap for gap, word in zip(gaps, row, strict=False) if word.text[-1].isalnum()]
        usual = min(gaps)
        if max(plain, default=usual) > _EVEN * usual or max(gaps) > _AFTER_A_MARK * usual:
            return False
        ends_with_number = row[-1].text[0].isdigit()
        if len(plain) > 1 + ends_with_number and usual < _PLAINLY_JUSTIFIED * height:
            return True
        # Word stretches a line that is broken by hand, however short. Unlike words in a table's
        # columns leave unlike gaps.
        unlike = {len(word.text) for word in row[:-1] if word.text.islower()}
        if len(unlike) > 1 and max(gaps) < _EXACT * usual:
            return True
        first, last = (
            bisect_left(self._ends, row[-1].right + side * _FLUSH * height) for side in (-1, 1)
        )
        most = _MOST_SLACK * height
        if following and 0.5 < (following[0].middle - row[0].middle) / height < 2 * _NEXT_LINE:
            most = following[0].right - following[0].left + _SLACK_BESIDES_A_WORD * height
        is_near = sum(gaps) - len(gaps) * _SPACE * height < most
        return last - first > 1 and is_near and not (ends_with_number and len(gaps) == 1)


def _walls(boxes: Sequence[tuple[float, ...]]) -> list[_Wall]:
    """Returns them from left to right. A rule that is drawn a row at a time is one."""
    sides = {
        _Wall(round(2 * x) / 2, top, bottom)
        for left, top, right, bottom in boxes
        for x in ([(left + right) / 2] if right - left < _TOUCHING else [left, right])
        if bottom - top > _TOUCHING
    }
    walls: list[_Wall] = []
    for side in sorted(sides):
        if walls and walls[-1].x == side.x and side.top < walls[-1].bottom + _TOUCHING:
            walls[-1] = walls[-1]._replace(bottom=max(walls[-1].bottom, side.bottom))
        else:
            walls.append(side)
    return walls


def _gaps(row: Row) -> list[float]:
    return [later.left - word.right for word, later in pairwise(row)]


def _height(row: Row) -> float:
    return max(min(row[0].height, row[-1].height), 1.0)


def _wide(row: Row) -> list[int]:
    """Returns the indices of the words that come after a wide gap."""
    gaps, height = _gaps(row), _height(row)
    space = min(gaps, default=0)
    least = max(_WIDE * height, _TWO_SPACES * space if space < _WIDEST_SPACE * height else 0)
    return [at for at, gap in enumerate(gaps, 1) if gap > least]


def _unusual(row: Row) -> list[int]:
    """Returns the indices of the words that come after a gap that is wider than a plain space."""
    gaps = _gaps(row)
    least = min(_UNUSUAL * max(min(gaps, default=0), _SPACE * _height(row)), _WIDE * _height(row))
    return [at for at, gap in enumerate(gaps, 1) if gap > least]


def _is_tied(row: Row, at: int) -> bool:
    """Whether a word is a leader's dot, or follows one or a reference's number. Those line up."""
    return "." in (row[at - 1].text, row[at].text) or (at == 1 and row[0].text[-1] == "]")


def _cut(row: Row, places: Sequence[int]) -> Iterator[Row]:
    """An item's marker stays with its text."""
    start = 0
    for at in places:
        if at > start and not (at - start == 1 and MARKER.fullmatch(row[start].text)):
            yield row[start:at]
            start = at
    yield row[start:]
