"""Texts under a key of JSON objects: JSON lines, or one list or object over many lines."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Any
from uuid import UUID

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.documents.tables.header import ask_for_column
from srl_plugins.formats.lines import Line

# How a list of objects starts, and an object that is indented.
WHOLE_JSON = re.compile(r'\s*(\[\s*(\{\s*("|$)|\]?\s*$)|\{\s*(\n|$)|\{.*[\[{,][ \t]*(\n|$))')


def read_whole(
    file: Path, lines: Iterable[Line], wanted: Sequence[str]
) -> Iterator[tuple[int, int | None, Any]]:
    found = read_records(file, lines, True, wanted[0] if wanted else None)
    if wanted:
        return found
    keys = keys_of(next(found, (0, None, None))[2])
    raise InputError(ask_for_column("it is JSON, and not JSON lines", "keys", keys), file)


def read_lines(
    file: Path, lines: Iterable[Line], wanted: Sequence[str]
) -> Iterator[tuple[int, int | None, Any]]:
    return read_records(file, lines, False, wanted[0] if wanted else None)


def read_records(
    file: Path, lines: Iterable[Line], whole: bool, key: str | None = None
) -> Iterator[tuple[int, int | None, Any]]:
    """Each object's number, its line if it has one, and the object or its fault.

    `key` is that of the texts. An object that lacks it may wrap a list of objects.
    """
    if whole:
        found = unwrapped(_whole(file, lines), key)
        yield from ((row, None, record) for row, record in enumerate(found, 1))
        return
    rows = count(1)
    for line in (line for line in lines if str(line.text).strip()):
        record: Any = line.text
        try:
            with located(file, line.number):
                record = jsonl.parse_line(record) if isinstance(record, str) else record
        except InputError as error:
            record = error
        for inner in unwrapped(record, key) if key and isinstance(record, dict) else [record]:
            yield next(rows), line.number if inner is record else None, inner


def unwrapped(value: Any, key: str | None = None) -> list[Any]:
    """The objects of a list, which is often wrapped, as in {"count": 2, "data": [...]}."""
    if not isinstance(value, dict) or (key and has(value, key)):
        return value if isinstance(value, list) else [value]
    lists = [inner for inner in value.values() if isinstance(inner, list) and keys_of(*inner[:1])]
    if key and len(value) > 1:
        lists = [inner for inner in lists if any(has(record, key) for record in inner)]
    # An object with a text of its own is a record, whatever lists it has.
    has_text = any(isinstance(inner, str) and " " in inner for inner in value.values())
    return lists[0] if len(lists) == 1 and (key or not has_text) else [value]


def _whole(file: Path, lines: Iterable[Line]) -> Any:
    texts: list[str] = []
    for line in lines:
        if isinstance(line.text, InputError):
            raise line.text
        if line.start > limits.MAX_JSON_BYTES:
            limit = f"{limits.MAX_JSON_BYTES:,} characters, the limit"
            raise InputError(f"{file}: the JSON is longer than {limit}. Save it as JSON lines")
        texts += [""] * (line.number - 1 - len(texts)) + [line.text]
    try:
        return json.loads("\n".join(texts))
    except json.JSONDecodeError as error:
        raise InputError(f"not JSON: {error.msg}", file, error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError(f"{file}: the JSON is nested too deeply, or holds a huge number") from None


def keys_of(record: Any = None) -> list[str]:
    return list(record) if isinstance(record, dict) else []


def text_of(record: Any, key: str) -> Any:
    """A null is an empty text."""
    if not isinstance(record, dict):
        raise InputError(f"expected an object, not {type(record).__name__}")
    if not has(record, key):
        raise InputError(f"no key is {key!r}. The keys are {', '.join(record):.500}")
    text = values(record, [key])[key]
    return "" if text is None else text


def values(record: dict[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    """A key such as `user.name` reaches into an object. What is missing, or NaN, is None."""
    return {key: as_json(_value(record, key)) for key in keys}


def has(record: Any, key: str) -> bool:
    return _value(record, key) is not ...


def as_json(value: Any) -> Any:
    """With null for the numbers that JSON lacks, and text for dates and the like."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, dict):
        return dict(zip(value, map(as_json, value.values()), strict=True))
    if isinstance(value, list | tuple):
        return list(map(as_json, value))
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal | timedelta | UUID | bytes):
        return value.hex() if isinstance(value, bytes) else str(value)
    return None if value is ... else value


def _value(record: Any, key: str) -> Any:
    if not isinstance(record, dict):
        return ...
    first, dot, rest = key.partition(".")
    return record[key] if key in record else _value(record.get(first), rest) if dot else ...
