"""CoNLL-2012 (OntoNotes).

Columns: document, part, word number, word, part of speech, parse bit, lemma, frameset, word sense,
speaker, named entities, one column of roles for each predicate, and coreference.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.corpora.conll.columns import Table, read_tables
from srl_plugins.formats.lines import Lines
from srl_plugins.formats.skipping import Skip, in_pieces


def read(path: Path, lines: Lines | None = None, skip: Skip | None = None) -> Iterator[Sentence]:
    """Some documents were never given roles. Their sentences are trees alone."""
    placed = _placed(path, lines) if lines is None else in_pieces(_placed, path, lines, skip)
    for _, part in groupby(placed, lambda each: each[0]):
        waiting, annotated = [], False
        for _, sentence in part:
            waiting.append(sentence)
            if annotated := annotated or bool(sentence.propositions):
                yield from waiting
                waiting = []
        yield from (replace(each, propositions=None, labelled=False) for each in waiting)


def _placed(path: Path, lines: Lines | None) -> Iterator[tuple[list[str], Sentence]]:
    """Each sentence, with its document and part."""
    for table in read_tables(path, lines):
        columns = range(11, table.width(12) - 1)
        table.check_word_numbers(2)
        # A column of stars alone is a predicate that nobody annotated.
        own = [_proposition(table, each) for each in columns if set(table.column(each)) != {"*"}]
        sentence = replace(table.sentence(3, own), all_predicates=len(own) == len(columns))
        yield table.rows[0][:2], sentence


def _proposition(table: Table, column: int) -> Proposition:
    # Words with only a word sense have a lemma too, so the V span says which is the predicate.
    spans = tuple(table.brackets(column, nested=False))
    rows = [row for role, start, end in spans if role == "V" for row in range(start, end + 1)]
    if not rows:
        raise table.error(0, f"role column {column + 1} of this sentence has no V span")
    predicate = next((row for row in rows if table.rows[row][7] != "-"), rows[0])
    lemma, frameset = table.rows[predicate][6:8]
    return Proposition(predicate, spans, None if frameset == "-" else f"{lemma}.{frameset}")
