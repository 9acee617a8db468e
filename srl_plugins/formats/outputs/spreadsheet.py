"""CSV that a spreadsheet and pandas both open as it was meant."""

import csv
import io
import json
import re
from collections.abc import Iterable
from typing import Any

# Without it, Excel does not read the file as UTF-8.
BYTE_ORDER_MARK = "\ufeff"
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
# A negative number is safe. A sign of plus, a leading zero or a 16th digit would be lost.
_NUMBER = re.compile(r"-(0|[1-9]\d{0,14})(\.\d+)?")


def _cell(value: Any) -> Any:
    if isinstance(value, dict | list):
        value = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, str):
        return value
    value = value.replace("\0", "\ufffd")
    # An apostrophe makes a spreadsheet take the cell for text.
    return f"'{value}" if _FORMULA.match(value) and not _NUMBER.fullmatch(value) else value


def to_csv(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()
