"""What CoNLL-U and CoNLL-2009 share: comments, then numbered rows that may hold a tree."""

import reprlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from conllu.exceptions import ParseException
from conllu.parser import parse_comment_line, parse_id_value, parse_line

from srl_plugins.core import limits
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.errors import InputError, located
from srl_plugins.formats.corpora.conll.columns import Table
from srl_plugins.formats.lines import Lines, read_lines

EMPTY = "_"
# One for each word that could be a predicate, and CoNLL-2009's fourteen others.
_MOST_COLUMNS = limits.MAX_WORDS + 14
_FIELDS = [str(index) for index in range(_MOST_COLUMNS)]


@dataclass
class Block(Table):
    """`rows` are the words. `everything` has the ranges (`1-2`) and empty nodes (`8.1`) too."""

    comments: list[str] = field(default_factory=list)
    everything: list[list[str]] = field(default_factory=list)

    @property
    def metadata(self) -> dict[str, str | None]:
        return dict(pair for line in self.comments for pair in parse_comment_line(line))

    def text(self) -> str:
        return "\n".join([*self.comments, *map("\t".join, self.everything)]) + "\n\n"

    def given(self, *columns: int) -> tuple[str, ...] | None:
        """The first of these columns that is not empty."""
        return next((own for own in map(self.column, columns) if set(own) != {EMPTY}), None)

    def word_at(self, row: int, number: str, what: str) -> int:
        """The index of the word that a cell names by its number."""
        if not (number.isdecimal() and len(number) < 9 and 0 < int(number) <= len(self.rows)):
            cause = f"{what} is {reprlib.repr(number)}, but the words are 1 to {len(self.rows)}"
            raise self.error(row, cause)
        return int(number) - 1

    def tree(self, heads: int, relations: int) -> DependencyTree | None:
        if (cells := self.given(heads)) is None:
            return None
        parents = [
            -1 if cell == "0" else self.word_at(row, cell, "the head")
            for row, cell in enumerate(cells)
        ]
        tree = DependencyTree(tuple(parents), self.column(relations))
        if cut_off := set(range(len(parents))) - tree.depths.keys():
            word = min(cut_off)
            for _ in parents:
                word = parents[word]
            raise self.error(word, f"the tree has a cycle: word {word + 1} is its own ancestor")
        return tree


def cells_of(line: str) -> Sequence[str]:
    """A row with no tabs is divided by spaces."""
    line = line.strip() if "\t" in line.strip() else "\t".join(line.split(maxsplit=_MOST_COLUMNS))
    if line.count("\t") >= _MOST_COLUMNS:
        raise InputError(f"the row has more than {_MOST_COLUMNS:,} columns, the limit")
    if "\t" not in line:
        return [line]
    # The library would also divide a cell at two spaces.
    cells = parse_line(line.replace(" ", "\0"), _FIELDS).values()
    return [cell.replace("\0", " ").strip(" ") or EMPTY for cell in cells]


def read_blocks(path: Path, lines: Lines | None = None) -> Iterator[Block]:
    block, size = Block(path, [], []), 0
    for number, line in read_lines(path) if lines is None else lines:
        if not line.strip():
            if block.rows:
                yield block
                block, size = Block(path, [], []), 0
            continue
        with located(path, number):
            size += len(line.encode())
            limits.check_bytes(size, "the sentence")
            if line.lstrip().startswith("#"):
                block.comments.append(line.strip())
            else:
                _add_row(block, number, list(cells_of(line)))
    if block.rows:
        yield block


def _add_row(block: Block, number: int, cells: list[str]) -> None:
    try:
        name = parse_id_value(cells[0][:20]) if len(cells) > 2 else None
    except ParseException:
        name = None
    if name is None:
        raise InputError("expected a row of tab-separated columns, with the word's number first")
    block.everything.append(cells)
    if isinstance(name, int):
        if name != len(block.rows) + 1:
            cause = f"word number {name} where {len(block.rows) + 1} was expected"
            raise InputError(f"{cause}; words count from 1, and a blank line ends a sentence")
        block.lines.append(number)
        block.rows.append(cells)
        limits.check_words(len(block.rows))
