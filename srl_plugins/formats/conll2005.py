"""CoNLL-2005, as the shared task's scripts paste it together.

Columns: word, part of speech, parse bit, named entities, verb sense, target verb, and one column of
roles for each target. The test sets come without senses, so that column may be absent.
"""

from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.columns import read_tables
from srl_plugins.formats.lines import Lines


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    for table in read_tables(path, lines):
        has_senses = table.width(5) > 5 and "*" not in table.rows[0][5]
        target = 5 if has_senses else 4
        rolesets = {
            row: f"{cells[target]}.{cells[4]}" if has_senses and cells[4].isdigit() else None
            for row, cells in enumerate(table.rows)
            if cells[target] != "-"
        }
        yield table.sentence(0, table.propositions(rolesets, target + 1))
