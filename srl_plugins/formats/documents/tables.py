"""The rows of a CSV or TSV file, as a spreadsheet or a program saves it."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError
from srl_plugins.formats.lines import Line

DELIMITERS = ",;\t|"
# A title or a note may come before the header, within so many lines.
_HEADER_LINES = 20


def _cells(line: str, delimiter: str) -> list[str]:
    rows = csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in next(rows, [])]


def column_names(lines: Sequence[Line]) -> list[str]:
    """The likeliest header among a table's first lines: the first with the most cells."""
    texts = [line.text for line in lines[:3] if isinstance(line.text, str)]
    found = (_cells(text, delimiter) for text in texts for delimiter in DELIMITERS)
    return max(found, key=lambda cells: sum(0 < len(cell) < 30 for cell in cells), default=[])


def read_rows(
    file: Path, lines: Iterator[Line], wanted: Sequence[str]
) -> Iterator[tuple[int, int, dict[str, str] | InputError]]:
    """Each data row's number, its first line, and its `wanted` cells or its fault.

    The header is the first line that names them all, and it tells the delimiter.
    """
    csv.field_size_limit(limits.MAX_LINE_BYTES)
    header, delimiter = _header(file, lines, wanted)
    places = {name: header.index(name) for name in wanted}
    row = 0
    for number, cells in _records(file, lines, delimiter):
        # In a table of one column, a blank line is an empty cell.
        if isinstance(cells, list) and len(cells) < 2 <= len(header) and not "".join(cells).strip():
            continue
        row += 1
        if isinstance(cells, InputError):
            yield row, number, cells
        elif any(map(str.strip, cells[len(header) :])) or 0 < len(cells) <= places[wanted[0]]:
            cause = (
                f"the row has {len(cells)} cells, and the header {len(header)}. A cell that holds "
                f"{delimiter!r} or a line break must be in double quotes"
            )
            yield row, number, InputError(cause, file, number)
        else:
            cells += [""] * len(header)
            yield row, number, {name: cells[at] for name, at in places.items()}


def _header(file: Path, lines: Iterator[Line], wanted: Sequence[str]) -> tuple[list[str], str]:
    seen = []
    for line in islice(lines, _HEADER_LINES):
        if isinstance(line.text, InputError):
            raise line.text
        seen.append(line)
        tabs_first = ".tsv" in file.name.lower()
        for delimiter in "\t" * tabs_first + DELIMITERS:
            header = _cells(line.text, delimiter)
            # A name that is not there as it is may be there in another case.
            loose = {name.casefold(): name for name in wanted if name not in header}
            header = [
                name if name in wanted else loose.get(name.casefold(), name) for name in header
            ]
            if set(wanted) <= set(header):
                if twice := [name for name in wanted if header.count(name) > 1]:
                    raise InputError(f"two columns are {twice[0]!r}", file, line.number)
                return header, delimiter
    names = column_names(seen)
    missing = next((name for name in wanted if name not in names), wanted[0])
    raise InputError(f"{file}: no column is {missing!r}. The columns are {', '.join(names):.500}")


def _records(
    file: Path, lines: Iterator[Line], delimiter: str
) -> Iterator[tuple[int, list[str] | InputError]]:
    """After a fault, reading goes on from the faulty row's second line, so no row is swallowed."""
    returned: deque[Line] = deque()
    taken: list[Line] = []

    def texts() -> Iterable[str]:
        while line := returned.popleft() if returned else next(lines, None):
            taken.append(line)
            if isinstance(line.text, InputError):
                raise line.text
            yield line.text + line.ending

    while True:
        taken.clear()
        cells: list[str] | InputError | None
        try:
            spaced = delimiter != "\t"
            cells = next(
                csv.reader(texts(), delimiter=delimiter, strict=True, skipinitialspace=spaced), None
            )
        except InputError as error:
            cells = error
        except csv.Error as error:
            returned.extendleft(reversed(taken[1:]))
            cause = f"a quoted cell is not closed, or goes on after its quote ({error})"
            cells = InputError(cause, file, taken[0].number)
            # Most programs write TSV with no quoting, so a quote there is text.
            if delimiter == "\t":
                cells = str(taken[0].text).split("\t")
        if cells is None:
            return
        yield taken[0].number, cells
