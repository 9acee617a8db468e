"""The rows of one sheet of a workbook: Excel's, old or new, or OpenDocument's."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import Any

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.left_out import Notice
from srl_plugins.formats.documents.package import LINKS, Package
from srl_plugins.formats.documents.records import as_json
from srl_plugins.formats.documents.tables import header
from srl_plugins.formats.documents.zipped import unpacked

# A cell whose value is an error, and one that has a formula and no value.
_UNREADABLE = re.compile(
    rb"""<(?:\w+:)?c\b(?=[^>]*\br="([A-Z]+)(\d+)")(?:[^>]*\bt="e"()|(?![^>]*\bt="str")[^>]*>\s*"""
    rb"""<(?:\w+:)?f\b[^>]*(?:/>|>[^<]*</[\w:]+>)\s*(?:<(?:\w+:)?v\s*(?:/>|></[\w:]+>)\s*)?</)"""
)
_ERROR = re.compile(r"#(N/A|NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|SPILL!)|Err:\d{3}")


def read(
    path: Path, wanted: Sequence[str], sheet: str | None = None
) -> Iterator[tuple[int, int, dict[str, Any]] | Notice]:
    """A row's line is its number in the sheet. A formula gives the value that was saved."""
    from python_calamine import CalamineWorkbook, PasswordError

    with path.open("rb") as stream:
        # An old workbook may have a zip within it, for its theme.
        is_zip = stream.read(2) == b"PK"
    try:
        book = CalamineWorkbook.from_filelike(
            unpacked(path) if is_zip else io.BytesIO(path.read_bytes())
        )
    except PasswordError:
        raise InputError("the workbook is locked with a password. Save it with none") from None
    name, (header_row, places) = _sheet(book, wanted, sheet)
    found, text_place = book.get_sheet_by_name(name), places[wanted[0]]
    unreadable = _unreadable(path, name, (found.start or (0, 0))[1] + text_place) if is_zip else {}
    for number, cells in enumerate(islice(_rows(found), header_row + 1, None), 1):
        line, text = header_row + 1 + number, _text(cells[text_place])
        if fault := unreadable.get(line) or (_ERROR.fullmatch(text) and "has an error"):
            yield Notice(f"passed over line {line} of the sheet, whose cell {fault}")
            continue
        record = {column: _value(cells[at]) for column, at in places.items()}
        yield number, line, record | {wanted[0]: text}


def _rows(sheet: Any) -> Iterator[list[Any]]:
    """From the sheet's first row and its first filled column. A merged cell's value is in each of
    its rows.
    """
    left, merges = sheet.start[1], sorted(sheet.merged_cell_ranges or (), reverse=True)
    # By column: the last row that a merged cell covers, and its value.
    covering: dict[int, tuple[int, Any]] = {}
    for row, cells in enumerate(sheet.iter_rows()):
        while merges and merges[-1][0][0] <= row:
            (_, column), (last, _) = merges.pop()
            if 0 <= column - left < len(cells):
                covering[column - left] = last, cells[column - left]
        for column, (last, value) in covering.items():
            cells[column] = value if row <= last else cells[column]
        yield cells


def _unreadable(path: Path, sheet: str, column: int) -> dict[int, str]:
    """Returns what is wrong with a column's cells, by their lines. The library gives them
    as empty.
    """
    package = Package(path)
    root = package.root(package.main) if package.main.endswith(".xml") else None
    ids = (
        item.get(f"{LINKS}id")
        for item in ([] if root is None else root.iter("{*}sheet"))
        if item.get("name") == sheet
    )
    link = package.links.get(next(ids, ""))
    faults = {}
    for found in _UNREADABLE.finditer((link and package.content(link.part)) or b""):
        if reduce(lambda total, letter: 26 * total + letter - 64, found[1], 0) == column + 1:
            has_error = found[3] is not None
            faults[int(found[2])] = (
                "has an error" if has_error else "has a formula with no saved value"
            )
    return faults


def _sheet(book: Any, wanted: Sequence[str], chosen: str | None) -> tuple[str, header.Header]:
    """With none chosen, the one visible sheet that has the columns."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if chosen is None:
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    else:
        names = [sheet.name for sheet in sheets if sheet.name.casefold() == chosen.casefold()]
    if not names:
        listed = ", ".join(sheet.name for sheet in sheets)
        raise InputError(f"no sheet is {chosen or 'visible'!r}. The sheets are {listed:.500}")
    tops = {name: _first_rows(book.get_sheet_by_name(name)) for name in names}
    found = {name: at for name, rows in tops.items() if (at := header.find_header(rows, wanted))}
    if len(found) > 1:
        cause = f"the sheets {', '.join(found):.500} all have the column {wanted[0]!r}"
        raise InputError(cause, advice="Choose one with {sheet}", choices={"sheet": list(found)})
    if not found:
        names_of = {name: header.likeliest_names(rows) for name, rows in tops.items() if rows}
        errors = {
            name: header.no_such_column(columns, wanted) for name, columns in names_of.items()
        }
        causes = [f"in the sheet {name!r}, {error.cause}" for name, error in errors.items()]
        columns = [column for error in errors.values() for column in error.choices["text_column"]]
        raise InputError(
            ";\n".join(causes[:10]) or "the workbook is empty",
            advice="" if wanted or not causes else header.NAME_THE_COLUMN,
            choices={"text_column": list(dict.fromkeys(columns)), "sheet": list(names_of)},
        )
    return found.popitem()


def _first_rows(sheet: Any) -> list[list[str]]:
    rows = islice(sheet.iter_rows(), header.FIRST_ROWS + 1) if sheet.height else ()
    return [list(map(_text, row)) for row in rows]


def _value(cell: Any) -> Any:
    """A workbook has only one type of number."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else as_json(cell)


def _text(cell: Any) -> str:
    return str(_value(cell))
