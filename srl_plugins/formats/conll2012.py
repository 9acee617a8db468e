"""CoNLL-2012 (OntoNotes).

Columns: document, part, word number, word, part of speech, parse bit, lemma, frameset, word sense,
speaker, named entities, one column of roles for each predicate, and coreference.
"""

from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.columns import Table, read_tables
from srl_plugins.formats.lines import Lines


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    for table in read_tables(path, lines):
        width = table.width(12)
        table.check_word_numbers(2)
        yield table.sentence(3, [_proposition(table, column) for column in range(11, width - 1)])


def _proposition(table: Table, column: int) -> Proposition:
    # Words with only a word sense have a lemma too, so the V span says which is the predicate.
    spans = tuple(table.brackets(column, nested=False))
    rows = [row for role, start, end in spans if role == "V" for row in range(start, end + 1)]
    if not rows:
        raise table.error(0, f"role column {column + 1} of this sentence has no V span")
    predicate = next((row for row in rows if table.rows[row][7] != "-"), rows[0])
    lemma, frameset = table.rows[predicate][6:8]
    return Proposition(predicate, spans, None if frameset == "-" else f"{lemma}.{frameset}")
