"""The rows of a Parquet file. Only the columns that are asked for are read."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.tables import header

_ROWS_A_BATCH = 256


def read(path: Path, wanted: Sequence[str]) -> Iterator[tuple[int, None, dict[str, Any]]]:
    """A name such as `user.name` reaches into a column of structs."""
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path, buffer_size=2**20, pre_buffer=False) as file:
        names = file.schema_arrow.names
        outer = [name if header.places_of(names, [name]) else name.split(".")[0] for name in wanted]
        if (places := header.places_of(names, outer)) is None:
            raise header.no_such_column(names, outer)
        columns = {name: names[at] for name, at in places.items()}
        numbers = count(1)
        for batch in file.iter_batches(
            _ROWS_A_BATCH, columns=sorted(set(columns.values())), use_threads=False
        ):
            for row in batch.to_pylist():
                record = {name: row[column] for name, column in columns.items()}
                # Some writers do not mark their strings as such.
                if isinstance(text := record.get(wanted[0]), bytes):
                    record[wanted[0]] = _decoded(text)
                yield next(numbers), None, record


def _decoded(text: bytes) -> str:
    try:
        return text.decode()
    except UnicodeError:
        raise InputError("the column holds bytes that are not UTF-8 text") from None
