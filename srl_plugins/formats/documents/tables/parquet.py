"""The rows of a Parquet file. Only the columns that are asked for are read."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.tables import header

_ROWS_A_BATCH = 256


def read(path: Path, wanted: Sequence[str]) -> Iterator[tuple[int, None, dict[str, Any]]]:
    """A name such as `user.name` reaches into a column of structs."""
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path, buffer_size=2**20, pre_buffer=False) as file:
        names = file.schema_arrow.names
        # A folder such as `year=2020` stands for a column that its files leave out.
        folders = dict(unquote(part).split("=", 1) for part in path.parts[:-1] if "=" in part)
        lent = {
            name: _partition(folders[name])
            for name in wanted[1:]
            if name in folders and name not in names
        }
        wanted = [name for name in wanted if name not in lent]
        outer = [name if header.places_of(names, [name]) else name.split(".")[0] for name in wanted]
        if (places := header.places_of(names, outer)) is None:
            raise header.no_such_column(names, outer)
        columns = {name: names[at] for name, at in places.items()}
        numbers = count(1)
        for batch in file.iter_batches(
            _ROWS_A_BATCH, columns=sorted(set(columns.values())), use_threads=False
        ):
            values = dict(zip(batch.schema.names, map(_values, batch.columns), strict=True))
            for row in range(batch.num_rows):
                record = {name: values[column][row] for name, column in columns.items()} | lent
                # Some writers do not mark their strings as such.
                if isinstance(text := record.get(wanted[0]), bytes):
                    record[wanted[0]] = _decoded(text)
                yield next(numbers), None, record


def _partition(value: str) -> str | int | None:
    is_number = value.isdecimal() and str(int(value)) == value
    return int(value) if is_number else None if value == "__HIVE_DEFAULT_PARTITION__" else value


def _values(column: Any) -> list[Any]:
    """Python's own times have no nanoseconds, so those that do are given as text."""
    if getattr(column.type, "unit", None) != "ns":
        return column.to_pylist()
    texts = column.cast("string").to_pylist()
    return [text and text.replace(" ", "T").replace(".000000000", "") for text in texts]


def _decoded(text: bytes) -> str:
    try:
        return text.decode()
    except UnicodeError:
        raise InputError("the column holds bytes that are not UTF-8 text") from None
