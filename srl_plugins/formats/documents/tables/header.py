"""Finds the header among a table's first rows, and the columns that are asked for in it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from srl_plugins.core.errors import InputError

# A title or notes may come before the header, within so many rows.
FIRST_ROWS = 20
NAME_THE_COLUMN = "Say where the text is with {text_column}"
Cells = Sequence[str]
# A number, a date or a sentence.
_VALUE = re.compile(r"[-+$€£]?[\d.,:/ TZ-]*\d%?|(?s:.* .*[.!])")


class Header(NamedTuple):
    # Its index among the rows.
    row: int
    # The index of each column that was asked for.
    places: dict[str, int]


def ask_for_column(cause: str, kind: str, names: Sequence[str]) -> InputError:
    """`kind` says what the `names` are: columns or keys."""
    message = f"{cause}. The {kind} are {_listed(names)}"
    return InputError(message, advice=NAME_THE_COLUMN, choices=_choices(names))


def no_such_column(names: Cells, wanted: Sequence[str]) -> InputError:
    if not wanted:
        return ask_for_column("it is a table", "columns", names)
    missing = next((name for name in wanted if not _matches(names, name)), wanted[0])
    message = f"no column is {missing!r}. The columns are {_listed(names)}"
    return InputError(message, choices=_choices(names))


def _choices(names: Cells) -> dict[str, list[str]]:
    return {"text_column": [name.strip() for name in names if name.strip()][:200]}


def _listed(names: Cells) -> str:
    return f"{', '.join(' '.join(name.split()) for name in names if name.strip()):.500}"


def places_of(names: Cells, wanted: Sequence[str]) -> dict[str, int] | None:
    """None unless all are there."""
    found = {name: _matches(names, name) for name in wanted}
    if not (found and all(found.values())):
        return None
    if twice := [name for name in wanted if len(found[name]) > 1]:
        raise InputError(f"two columns are {twice[0]!r}")
    return {name: places[0] for name, places in found.items()}


def _matches(names: Cells, wanted: str) -> list[int]:
    """A name that is not there as it is may be there in another case, or spaced otherwise."""
    loose = wanted.casefold().split()
    return [at for at, name in enumerate(names) if name.strip() == wanted] or [
        at for at, name in enumerate(names) if name.casefold().split() == loose
    ]


def filled(row: Cells) -> int:
    return sum(bool(cell.strip()) for cell in row)


def extent(row: Cells) -> int:
    """The number of cells up to the last that is filled."""
    return next((at for at in range(len(row), 0, -1) if row[at - 1].strip()), 0)


def possible_headers(rows: Sequence[Cells]) -> list[int]:
    """The rows that have nothing but titles and notes before them, the widest first."""
    used = [at for at, row in enumerate(rows[:FIRST_ROWS]) if filled(row)]
    found = [
        at
        for number, at in enumerate(used)
        if all(_is_note(rows, before, at) for before in used[:number])
    ]
    return sorted(found, key=lambda at: (-filled(rows[at]), -at))


def _is_note(rows: Sequence[Cells], at: int, header: int) -> bool:
    """Whether a row can be a title or a note, if a later row is the header."""
    if filled(rows[at]) == 1 and extent(rows[at]) < extent(rows[header]):
        return True
    if any(_VALUE.fullmatch(cell.strip()) for cell in rows[header]):
        return filled(rows[at]) == 1 < filled(rows[header]) and at + 1 < header
    # A blank row sets notes apart, unless there is one after every row.
    spaced = not filled(rows[header - 1]) and any(map(filled, rows[header + 1 : header + 2]))
    # A header lacks a name or two at most, as pandas leaves out that of its index.
    narrow = extent(rows[at]) < extent(rows[header]) or filled(rows[at]) + 1 < filled(rows[header])
    return spaced or narrow


def find_header(rows: Sequence[Cells], wanted: Sequence[str]) -> Header | None:
    for at in possible_headers(rows):
        if places := places_of(rows[at], wanted):
            return Header(at, places)
    return None


def likeliest_names(rows: Sequence[Cells]) -> Cells:
    return next((rows[at] for at in possible_headers(rows)), [])
