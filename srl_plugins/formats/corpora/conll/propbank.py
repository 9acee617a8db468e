"""PropBank's `.gold_conll`.

Columns: document, sentence, word number, word, part of speech, parse bit, frame file, roleset, and
one column of roles for each word that has a roleset.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.rolesets import lemma_of
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll.columns import read_tables
from srl_plugins.formats.lines import Lines


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    for table in read_tables(path, lines):
        table.width(8)
        table.check_word_numbers(2)
        rolesets: dict[int, str | None] = {
            row: cell for row, cell in enumerate(table.column(7)) if cell != "-"
        }
        yield table.sentence(3, table.propositions(rolesets, 8))


def as_cell(text: str) -> str:
    """A cell cannot hold a space or a NUL, or be empty, so `_` stands in."""
    return re.sub(r"[\s\0]", "_", text) or "_"


def write(sentence: Sentence, number: int) -> str:
    """The rows and the blank line after them. A predicate with no roleset has the sense `XX`."""
    propositions = sorted(sentence.propositions or (), key=lambda each: each.predicate)
    pos_tags = sentence.pos_tags or ("-",) * len(sentence.words)
    rows = [
        ["-", str(number), str(index), word, pos_tags[index], "-", "-", "-"]
        + ["*"] * len(propositions)
        for index, word in enumerate(sentence.words)
    ]
    for column, proposition in enumerate(propositions, 8):
        roleset = proposition.roleset or f"{sentence.words[proposition.predicate].lower()}.XX"
        rows[proposition.predicate][6:8] = lemma_of(roleset), roleset
        for role, start, end in proposition.spans:
            rows[start][column] = f"({role}*"
            rows[end][column] += ")"
    lines = ["\t".join(map(as_cell, row)) + "\n" for row in rows]
    return "".join(lines) + "\n" if lines else ""
