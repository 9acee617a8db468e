"""The rows of a CSV or TSV file, as a spreadsheet or a program saves it."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located
from srl_plugins.formats.documents.tables import header
from srl_plugins.formats.lines import Line, Undecodable

DELIMITERS = ",;\t|"
# The first rows are looked for in so many lines, since a cell may take several.
_FIRST_LINES = 100


class _Row(NamedTuple):
    line: int
    cells: list[str]
    fault: InputError | None = None


def column_names(lines: Sequence[Line]) -> list[str]:
    """The likeliest header among a table's first lines."""
    found = (
        header.likeliest_names([row.cells for row in _rows(Path(), iter(lines), delimiter)])
        for delimiter in DELIMITERS
    )
    names = max(found, key=lambda cells: sum(0 < len(cell) < 30 for cell in cells))
    return [name.strip() for name in names]


def sheet_rows(file: Path, lines: Iterator[Line], wanted: Sequence[str]) -> dict[int, int]:
    """Returns the number that a spreadsheet shows for each row, by the row's first line."""
    first_lines = list(islice(lines, _FIRST_LINES))
    rows = _rows(file, chain(first_lines, lines), _header(file, first_lines, wanted)[0])
    return {row.line: number for number, row in enumerate(rows, 1)}


def read_rows(
    file: Path, lines: Iterator[Line], wanted: Sequence[str]
) -> Iterator[tuple[int, int, dict[str, str] | InputError]]:
    """Each data row's number, its first line, and its `wanted` cells or its fault."""
    csv.field_size_limit(limits.MAX_LINE_BYTES)
    first_lines = list(islice(lines, _FIRST_LINES))
    if not any(str(line.text).strip() for line in first_lines):
        return
    delimiter, (header_row, places) = _header(file, first_lines, wanted)
    rows = _rows(file, chain(first_lines, lines), delimiter)
    names = next(islice(rows, header_row, None)).cells
    width, number = header.extent(names), 0
    for line, cells, fault in rows:
        # In a table of one column, a blank line is an empty cell.
        if not fault and len(cells) < 2 <= len(names) and not header.filled(cells):
            continue
        # Files that were joined have their header again.
        if cells == names and width > 1:
            continue
        number += 1
        if not fault and (
            any(map(str.strip, cells[width:])) or 0 < len(cells) <= places[wanted[0]]
        ):
            cause = (
                f"the row has {header.extent(cells)} cells, and the header names {width}. A cell "
                f"that holds {delimiter!r} or a line break must be in double quotes, and each "
                "column needs a name"
            )
            fault = InputError(cause, file, line)
        cells += [""] * width
        yield number, line, fault or {name: cells[at] for name, at in places.items()}


def _header(file: Path, lines: list[Line], wanted: Sequence[str]) -> tuple[str, header.Header]:
    """The delimiter is the one by which a header has the names."""
    readings = []
    for delimiter in dict.fromkeys("\t" * (".tsv" in file.name.lower()) + DELIMITERS):
        rows = list(islice(_rows(file, iter(lines), delimiter), header.FIRST_ROWS + 1))
        with located(file):
            found = header.find_header([row.cells for row in rows], wanted)
        if found:
            if isinstance(fault := rows[found.row].fault, Undecodable):
                raise fault
            readings.append((delimiter, found, len(rows[found.row].cells)))
    wide = [reading for reading in readings if reading[2] > 1]
    if len({rows_before for _, (rows_before, _), _ in wide}) == 1 < len(wide):
        cause = f"the header has the column with {wide[0][0]!r} between cells, and with"
        raise InputError(f"{cause} {wide[1][0]!r} too. Put its names in double quotes", file)
    if readings:
        # A title that is the column's name fits any delimiter, and the header below it only one.
        return max(wide or readings, key=lambda reading: reading[1].row)[:2]
    for line in lines:
        if isinstance(line.text, InputError):
            raise line.text
    error = header.no_such_column(column_names(lines), wanted)
    raise InputError(
        error, file, advice="" if wanted else "If it is prose, give {input_format} text"
    )


def _rows(file: Path, lines: Iterator[Line], delimiter: str) -> Iterator[_Row]:
    """After a bad quote, reading goes on from the row's second line, so no row is swallowed."""
    returned: deque[Line] = deque()
    taken: list[Line] = []

    def texts() -> Iterable[str]:
        while line := returned.popleft() if returned else next(lines, None):
            taken.append(line)
            yield _raw(line) + line.ending

    while True:
        taken.clear()
        spaced, cause = delimiter != "\t", None
        try:
            cells = next(
                csv.reader(texts(), delimiter=delimiter, strict=True, skipinitialspace=spaced)
            )
            if delimiter == "\t" and _may_be_rows(taken):
                cause = (
                    f'a quote (") opens a cell here and closes it on line {taken[-1].number}, but '
                    "those lines also read as rows of their own. Save the table as CSV, or double "
                    "each quote and put its cell in quotes"
                )
        except StopIteration:
            return
        except csv.Error as error:
            cells = _raw(taken[0]).split(delimiter)
            # Most programs write TSV with no quoting, so a quote there is text.
            unclosed = f"a quoted cell is not closed, or goes on after its quote ({error})"
            cause = "" if delimiter == "\t" else unclosed
        if cause is not None:
            returned.extendleft(reversed(taken[1:]))
            del taken[1:]
        faults = [line.text for line in taken if isinstance(line.text, InputError)]
        faults += [InputError(cause, file, taken[0].number)] if cause else []
        yield _Row(taken[0].number, cells, next(iter(faults), None))


def _raw(line: Line) -> str:
    """A line with a bad byte is parsed too, since its quotes tell where its row ends."""
    if isinstance(line.text, Undecodable):
        return line.text.text.replace("\0", "?")
    return line.text if isinstance(line.text, str) else "?"


def _may_be_rows(lines: Sequence[Line]) -> bool:
    """Whether the lines of one row of TSV hold a tab within quotes, as rows of their own would."""
    if len(lines) < 2:
        return False
    texts = [_raw(line) + line.ending for line in lines]
    cells = next(csv.reader(texts, delimiter="\t"))
    tabs = [text.count("\t") for text in texts]
    return any("\t" in cell for cell in cells) and 0 < tabs[0] in tabs[1:]
