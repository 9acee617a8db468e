"""CoNLL-2005, as the shared task's scripts paste it together.

Columns: word, part of speech, parse bit, named entities, verb sense, target verb, and one column of
roles for each target. The test sets come without senses, so that column may be absent.

The sets as released have only the last columns: `.props` start at the target, and the test sets
have the words before them. With no words, each is `_`.
"""

from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll.columns import Table, read_tables
from srl_plugins.formats.lines import Lines

NO_WORD = "_"


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    for table in read_tables(path, lines):
        if (target := _bare_target(table)) is not None:
            yield _bare(table, target)
            continue
        has_senses = table.width(5) > 5 and "*" not in table.rows[0][5]
        target = 5 if has_senses else 4
        rolesets = {
            row: f"{cells[target]}.{cells[4]}" if has_senses and cells[4].isdigit() else None
            for row, cells in enumerate(table.rows)
            if cells[target] != "-"
        }
        yield table.sentence(0, table.propositions(rolesets, target + 1))


def _bare_target(table: Table) -> int | None:
    """The targets' column, if it is the first or the second."""
    first = table.rows[0]
    for target in (0, 1)[: len(first)]:
        targets = sum(row[target : target + 1] != ["-"] for row in table.rows)
        if targets == len(first) - target - 1 and all("*" in cell for cell in first[target + 1 :]):
            return target
    return None


def _bare(table: Table, target: int) -> Sentence:
    table.width(target + 1)
    rolesets = dict.fromkeys(at for at, cell in enumerate(table.column(target)) if cell != "-")
    words = table.column(0) if target else (NO_WORD,) * len(table.rows)
    return Sentence(words, tuple(table.propositions(rolesets, target + 1)), True)
