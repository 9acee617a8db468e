"""Texts under a key of JSON objects: JSON lines, or one list or object over many lines."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.lines import Line

# How a list of objects starts, and an object that is indented.
WHOLE_JSON = re.compile(r'\s*(\[\s*(\{\s*("|$)|\]?\s*$)|\{\s*$)')


def read_records(
    file: Path, lines: Iterable[Line], whole: bool
) -> Iterator[tuple[int, int | None, Any]]:
    """Each object's number, its line if it has one, and the object or its fault."""
    if whole:
        yield from ((row, None, each) for row, each in enumerate(_whole(file, lines), 1))
        return
    for row, line in enumerate((each for each in lines if str(each.text).strip()), 1):
        record: Any = line.text
        try:
            with located(file, line.number):
                record = jsonl.parse_line(record) if isinstance(record, str) else record
        except InputError as error:
            record = error
        yield row, line.number, record


def _whole(file: Path, lines: Iterable[Line]) -> list[Any]:
    texts: list[str] = []
    for line in lines:
        if isinstance(line.text, InputError):
            raise line.text
        if line.start > limits.MAX_JSON_BYTES:
            limit = f"{limits.MAX_JSON_BYTES:,} characters, the limit"
            raise InputError(f"{file}: the JSON is longer than {limit}. Save it as JSON lines")
        texts += [""] * (line.number - 1 - len(texts)) + [line.text]
    try:
        value = json.loads("\n".join(texts))
    except json.JSONDecodeError as error:
        raise InputError(f"not JSON: {error.msg}", file, error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError(f"{file}: the JSON is nested too deeply, or holds a huge number") from None
    # A list is often wrapped, as in {"data": [...]}.
    if isinstance(value, dict) and len(value) == 1 and isinstance(next(iter(value.values())), list):
        (value,) = value.values()
    return value if isinstance(value, list) else [value]


def keys_of(record: Any) -> list[str]:
    return list(record) if isinstance(record, dict) else []


def text_of(record: Any, key: str) -> Any:
    """A null is an empty text."""
    if not isinstance(record, dict):
        raise InputError(f"expected an object, not {type(record).__name__}")
    if _value(record, key) is ...:
        raise InputError(f"no key is {key!r}. The keys are {', '.join(record):.500}")
    text = values(record, [key])[key]
    return "" if text is None else text


def values(record: dict[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    """A key such as `user.name` reaches into an object. What is missing, or NaN, is None."""
    found = {key: _value(record, key) for key in keys}
    return {key: None if value is ... or value != value else value for key, value in found.items()}


def _value(record: Any, key: str) -> Any:
    if not isinstance(record, dict):
        return ...
    first, dot, rest = key.partition(".")
    return record[key] if key in record else _value(record.get(first), rest) if dot else ...
