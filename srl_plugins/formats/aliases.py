"""Reads a user's corrections of names: a CSV file of `alias,name` and optionally `type`."""

from pathlib import Path

from srl_plugins.core.entities import TYPES
from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.tables.delimited import column_names, read_rows
from srl_plugins.formats.documents.tables.header import FIRST_ROWS
from srl_plugins.formats.lines import placed_lines
from srl_plugins.meaning.entities.aliases import Aliases, words_of


def read_aliases(path: Path) -> Aliases:
    """A right name is its own alias, so that it is spelt one way."""
    lines = list(placed_lines(path))
    if fault := next((line.text for line in lines if isinstance(line.text, InputError)), None):
        raise fault
    # A row with a cell too many would make the header above it look like a title.
    for count in (1, FIRST_ROWS):
        header = {name.lower(): name for name in column_names(lines[:count])}
        if {"alias", "name"} <= header.keys():
            break
    else:
        raise InputError("its header must name the columns alias and name, and may name type", path)
    columns = [header[name] for name in ("alias", "name", "type") if name in header]
    names: dict[tuple[str, ...], str] = {}
    types: dict[tuple[str, ...], str] = {}
    for _, line, cells in read_rows(path, iter(lines), columns):
        if isinstance(cells, InputError):
            raise cells
        alias, name, kind, *_ = [*(" ".join(cells[column].split()) for column in columns), ""]
        if not (alias or name or kind):
            continue
        if not (alias and name):
            raise InputError("a row needs both an alias and a name", path, line)
        if kind and kind.lower() not in TYPES:
            raise InputError(f"the type {kind!r} is not one of {', '.join(TYPES)}", path, line)
        for text in (alias, name):
            if words_of(earlier := names.setdefault(words_of(text), name)) != words_of(name):
                cause = f"{text!r} is {name!r} here, and {earlier!r} in an earlier row"
                raise InputError(cause, path, line)
        if kind and (earlier := types.setdefault(words_of(name), kind.lower())) != kind.lower():
            raise InputError(f"{name!r} has the type {earlier} in an earlier row", path, line)
    return Aliases(names, types)
