"""Takes out the numbers that a court filing or a manuscript has beside its lines."""

import re
from itertools import pairwise

from srl_plugins.formats.documents.pdf.lines import Line
from srl_plugins.formats.documents.wrapping import has_stop

_NUMBER = re.compile(r"(\d{1,4})(?: |$)")
_FEWEST = 3
# So many evenly spaced numbers are no table's, if some of them have nothing beside them.
_RULED_PAPER = 15


def without_line_numbers(lines: list[Line]) -> tuple[list[Line], list[str]]:
    """Returns the lines, and the numbers that were taken out."""
    run = _run(lines)
    if not run:
        return lines, []
    numbered, kept = {id(line) for line, _ in run}, []
    for line in lines:
        rest = line.text.partition(" ")[2] if id(line) in numbered else line.text
        if rest == line.text:
            kept.append(line)
        elif rest:
            kept.append(line._replace(text=rest, left=line.second_word))
    return (kept, [str(number) for _, number in run]) if _counts_lines(run, kept) else (lines, [])


def _run(lines: list[Line]) -> list[tuple[Line, int]]:
    """Returns the longest column of numbers that go up by one, or by five."""
    found = [(line, int(match[1])) for line in lines if (match := _NUMBER.match(line.text))]
    runs: list[list[tuple[Line, int]]] = []
    for line, number in sorted(found, key=lambda pair: pair[0].y):
        for run in runs[-8:]:
            last, before = run[-1]
            is_aligned = abs(line.left - last.left) < 1.5 * line.size
            if is_aligned and (number - before == 1 or (number - before == 5 and number % 5 == 0)):
                run.append((line, number))
                break
        else:
            runs.append([(line, number)])
    longest = max(runs, key=len, default=[])
    return longest if len(longest) >= _FEWEST else []


def _counts_lines(run: list[tuple[Line, int]], lines: list[Line]) -> bool:
    """A table's or a list's number starts an item. A line's may come in the middle of
    a sentence.
    """
    (first, _), places = run[0], [line.y for line, _ in run]
    left = min(line.left for line, _ in run)
    beside = [line for line in lines if places[0] - 2 <= line.y <= places[-1] + 2]
    if any(line.left < left + first.size and line.right > left for line in beside):
        return False

    def is_numbered(line: Line) -> bool:
        return any(abs(line.y - y) < line.size / 2 for y in places)

    beside.sort(key=lambda line: line.y)
    breaks = sum(
        is_numbered(later)
        and later.text[0].islower()
        and len(line.text) > 30
        and not has_stop(line.text)
        and line.text[-1] not in ";:"
        for line, later in pairwise(beside)
    )
    steps = [later - y for y, later in pairwise(places)]
    is_even = len(run) >= _RULED_PAPER and max(steps) - min(steps) < 2
    is_paper = is_even and sum(map(is_numbered, beside)) < len(run)
    return is_paper or 6 * breaks >= len(run)
