"""From a pandas column of texts to a table whose types are the same whatever it holds.

An engine such as Dask needs that, to join the tables of many partitions.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any

from srl_plugins.core.errors import InputError
from srl_plugins.meaning.views.results import Result
from srl_plugins.meaning.views.rows import COLUMNS, check_rows, kept_column

if TYPE_CHECKING:
    import pandas

_TYPES = {str: "string", int: "Int64", float: "float64", bool: "boolean", list: "object"}


def label_table(
    label: Callable[[Any, Any], Iterable[Result]],
    table: "pandas.DataFrame",
    text_column: str,
    keep: Sequence[str],
    rows: str,
    date_column: str | None,
) -> "pandas.DataFrame":
    """`label` takes the texts, and the date of each."""
    import pandas

    keep = [keep] if isinstance(keep, str) else list(dict.fromkeys(keep))
    for name in (text_column, *keep, *([] if date_column is None else [date_column])):
        if name not in table.columns:
            raise InputError(f"no column is {name!r}. The columns are {list(table.columns)}")
        if (count := list(table.columns).count(name)) > 1:
            raise InputError(f"{count} columns are named {name!r}. Rename all but one")
    columns, texts = COLUMNS[check_rows(rows)], _cells(table[text_column])
    days = repeat(None) if date_column is None else _cells(table[date_column])
    found = [row for result in label(texts, days) for row in result.to_rows(rows)]
    kept = table[keep].iloc[[row["row"] - 1 for row in found]]
    cells = {
        name: pandas.Series([row[name] for row in found], dtype=_TYPES[kind]).array
        for name, kind in columns.items()
    }
    return kept.rename(columns=lambda name: kept_column(name, rows)).assign(**cells)


def _cells(column: "pandas.Series[Any]") -> Iterable[Any]:
    """A missing value is an empty text."""
    return ("" if missing else cell for cell, missing in zip(column, column.isna(), strict=True))
