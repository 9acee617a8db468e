"""The rows of one sheet of a workbook: Excel's, old or new, or OpenDocument's."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.records import as_json
from srl_plugins.formats.documents.tables import header
from srl_plugins.formats.documents.zipped import unpacked


def read(
    path: Path, wanted: Sequence[str], sheet: str | None = None
) -> Iterator[tuple[int, int, dict[str, Any]]]:
    """A row's line is its number in the sheet. A formula gives the value that was saved."""
    from python_calamine import CalamineWorkbook, PasswordError

    try:
        content = unpacked(path) if zipfile.is_zipfile(path) else io.BytesIO(path.read_bytes())
        book = CalamineWorkbook.from_filelike(content)
    except PasswordError:
        raise InputError("the workbook is locked with a password. Save it with none") from None
    name, (header_row, places) = _sheet(book, wanted, sheet)
    rows = islice(book.get_sheet_by_name(name).iter_rows(), header_row + 1, None)
    for number, cells in enumerate(rows, 1):
        record = {column: _value(cells[at]) for column, at in places.items()}
        yield number, header_row + 1 + number, record | {wanted[0]: _text(cells[places[wanted[0]]])}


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
        raise InputError(f"{cause}. Choose one with --sheet")
    if not found:
        causes = [
            f"in the sheet {name!r}, {header.no_such_column(header.likeliest_names(rows), wanted)}"
            for name, rows in tops.items()
            if rows
        ]
        raise InputError(";\n".join(causes[:10]) or "the workbook is empty")
    return found.popitem()


def _first_rows(sheet: Any) -> list[list[str]]:
    rows = islice(sheet.iter_rows(), header.FIRST_ROWS + 1) if sheet.height else ()
    return [list(map(_text, row)) for row in rows]


def _value(cell: Any) -> Any:
    """A workbook has only one type of number."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else as_json(cell)


def _text(cell: Any) -> str:
    return str(_value(cell))
