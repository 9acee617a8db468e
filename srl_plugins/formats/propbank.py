"""PropBank's `.gold_conll`.

Columns: document, sentence, word number, word, part of speech, parse bit, frame file, roleset, and
one column of roles for each word that has a roleset.
"""

from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.columns import read_tables
from srl_plugins.formats.lines import Lines


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    for table in read_tables(path, lines):
        table.width(8)
        table.check_word_numbers(2)
        rolesets: dict[int, str | None] = {
            row: cell for row, cell in enumerate(table.column(7)) if cell != "-"
        }
        yield table.sentence(3, table.propositions(rolesets, 8))
