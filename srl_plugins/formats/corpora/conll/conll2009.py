"""CoNLL-2009.

Columns: number and word; a gold and a predicted lemma, part of speech, features, head and relation;
`Y` for a predicate, its roleset, and one column of roles for each. Gold is taken where it is given.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.corpora.conll import conllu, head_roles
from srl_plugins.formats.corpora.conll.word_rows import EMPTY, Block, read_blocks
from srl_plugins.formats.lines import Lines

_MARKS, _ROLESETS = 12, 13


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    for block in read_blocks(path, lines):
        width = block.width(_MARKS + 1)
        sentence = conllu.unlabelled(_as_conllu(block))
        marked = [Proposition(at) for at, cell in enumerate(block.column(_MARKS)) if cell == "Y"]
        # The shared task's test input marks the predicates and stops there.
        if width == _MARKS + 1 or (marked and not block.given(*range(_ROLESETS, width))):
            yield replace(sentence, propositions=tuple(marked))
        else:
            found = head_roles.in_columns(block, sentence.tree, _ROLESETS, _MARKS)
            yield replace(sentence, propositions=tuple(found), labelled=True)


def _as_conllu(block: Block) -> Block:
    empty = (EMPTY,) * len(block.rows)
    lemmas, tags, features = (block.given(at, at + 1) or empty for at in (2, 4, 6))
    tree = map(block.column, (8, 10) if block.given(8) else (9, 11))
    columns = (block.column(0), block.column(1), lemmas, empty, tags, features, *tree, empty, empty)
    rows = [list(row) for row in zip(*columns, strict=True)]
    return replace(block, rows=rows, everything=rows)
