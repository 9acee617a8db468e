"""Parquet, written a row group at a time from rows that come as JSON lines."""

import json
from collections.abc import Mapping
from typing import IO, Any

from srl_plugins.core.errors import InputError

_ROWS_A_GROUP = 20_000


def require_pyarrow() -> Any:
    try:
        import pyarrow.parquet
    except ImportError:
        raise InputError("Parquet needs pyarrow, which the extra `documents` installs") from None
    return pyarrow


class ParquetSink:
    """Its columns' types are the same whatever the rows hold, so that files can be read as one."""

    def __init__(self, stream: IO[bytes], columns: Mapping[str, type]) -> None:
        self._arrow = arrow = require_pyarrow()
        types = {str: arrow.string(), int: arrow.int64(), float: arrow.float64()}
        types |= {bool: arrow.bool_(), list: arrow.list_(arrow.string())}
        self._columns = columns
        self._schema = arrow.schema([(name, types[kind]) for name, kind in columns.items()])
        self._writer = arrow.parquet.ParquetWriter(stream, self._schema, compression="zstd")
        self._rows: list[dict[str, Any]] = []

    def write(self, lines: bytes) -> int:
        self._rows += map(json.loads, lines.splitlines())
        if len(self._rows) >= _ROWS_A_GROUP:
            self._flush()
        return len(lines)

    def close(self) -> None:
        self._flush()
        self._writer.close()

    def _flush(self) -> None:
        cells = {
            name: [_text(row.get(name)) if kind is str else row.get(name) for row in self._rows]
            for name, kind in self._columns.items()
        }
        self._rows = []
        self._writer.write_table(self._arrow.table(cells, self._schema))


def _text(value: Any) -> str | None:
    """An id or a kept field may be any JSON, and a file's name may be no valid text."""
    if value is None:
        return None
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()
