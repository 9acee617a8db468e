"""CoNLL-2005 as LISA's scripts write it (Strubell et al. 2018).

Columns: domain, sentence, word number, word, gold and automatic part of speech, head, relation, a
blank, sense, target verb, three more blanks, and one column of BIO tags for each target.
"""

import re
import reprlib
from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core import bio
from srl_plugins.core.heads import with_tree
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.formats.corpora.conll.columns import Table, read_tables
from srl_plugins.formats.corpora.conll.word_rows import Block
from srl_plugins.formats.lines import Lines

_SENSE, _TARGET, _FIRST_ROLES = 9, 10, 14
_TAG = re.compile(r"O|[BI]-[^\s()*]+")


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    for table in read_tables(path, lines):
        columns = range(_FIRST_ROLES, table.width(_FIRST_ROLES))
        table.check_word_numbers(2)
        targets = [at for at, cell in enumerate(table.column(_TARGET)) if cell != "-"]
        if len(targets) != len(columns):
            cause = f"the sentence has {len(targets)} predicates but {len(columns)} role columns"
            raise table.error(0, cause)
        propositions = [
            Proposition(at, _spans(table, column), _roleset(table.rows[at]))
            for at, column in zip(targets, columns, strict=True)
        ]
        sentence = Sentence(table.column(3), tuple(propositions), True, pos_tags=table.column(4))
        tree = Block(path, table.lines, table.rows).tree(6, 7)
        yield sentence if tree is None else with_tree(sentence, tree)


def _roleset(cells: list[str]) -> str | None:
    return f"{cells[_TARGET]}.{cells[_SENSE]}" if cells[_SENSE].isdigit() else None


def _spans(table: Table, column: int) -> tuple[Span, ...]:
    # Nested roles are joined by `/`, the outermost first.
    tags = [cell.partition("/")[0] for cell in table.column(column)]
    for row, tag in enumerate(tags):
        if not _TAG.fullmatch(tag):
            raise table.error(row, f"column {column + 1} holds {reprlib.repr(tag)}, not a BIO tag")
    return bio.to_spans(tags)
