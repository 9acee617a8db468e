"""What the CoNLL layouts share: a row a word, a blank line after a sentence, bracketed columns."""

import re
import reprlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.core.syntax import phrase
from srl_plugins.formats.lines import Lines, read_lines

MASKED_ADVICE = (
    "Skeleton files hold no text. For EWT, run `srl data ewt`; for OntoNotes, restore the words "
    "from the LDC release with the scripts that come with the skeletons"
)

# One for each word that could be a predicate, and CoNLL-2012's twelve others.
_MOST_COLUMNS = limits.MAX_WORDS + 12
_GAP = re.compile(r"[ \t]+")
_DOCUMENT_MARK = re.compile(r"[ \t]*#(?:begin|end)[ \t]+document\b")
# Some CoNLL-2005 files repeat the label before a closing bracket: `*A0)`.
_BRACKETS = re.compile(r"((?:\([^()*]+)*)\*((?:[^()*]*\))*)")


@dataclass
class Table:
    """One sentence's rows, and the line that each stands on."""

    path: Path
    lines: list[int]
    rows: list[list[str]]

    def error(self, row: int, cause: str) -> InputError:
        return InputError(cause, self.path, self.lines[row])

    def column(self, index: int) -> tuple[str, ...]:
        return tuple(row[index] for row in self.rows)

    def width(self, least: int) -> int:
        """The number of columns, which must be the same in every row and at least `least`."""
        widths = [len(row) for row in self.rows]
        counts = Counter(widths)
        usual = max(least, max(counts, key=lambda width: (counts[width], width)))
        for row, width in enumerate(widths):
            if width != usual:
                cause = f"the row has {width} columns, but {usual} were expected"
                raise self.error(row, f"{cause}; tabs and plain spaces divide them")
        return usual

    def check_word_numbers(self, index: int) -> None:
        for row, cell in enumerate(self.column(index)):
            if cell != str(row):
                cause = f"word number {reprlib.repr(cell)} where {row} was expected"
                raise self.error(row, f"{cause}; words count from 0, and none may be missing")

    def brackets(self, index: int, nested: bool) -> list[Span]:
        """The spans of a column with cells such as `(S(NP*`, `*` and `*))`."""
        spans: list[Span] = []
        opened: list[tuple[str, int]] = []
        for row, cell in enumerate(self.column(index)):
            if cell == "*":
                continue
            opening, closing = self._labels(row, index, len(opened))
            opened += [(label, row) for label in opening]
            if len(opened) > 1 and not nested:
                cause = f"nested roles in column {index + 1}: {opened[1][0]} opens inside"
                raise self.error(row, f"{cause} {opened[0][0]}, which is not closed")
            for repeated in closing:
                label, start = opened.pop()
                if repeated not in ("", label):
                    raise self.error(row, f"'{repeated})' closes '({label}' in column {index + 1}")
                spans.append(Span(label, start, row))
        if opened:
            label, row = opened[-1]
            raise self.error(row, f"the bracket '({label}' in column {index + 1} is never closed")
        return spans

    def _labels(self, row: int, index: int, depth: int) -> tuple[list[str], list[str]]:
        """The labels of a cell's opening and closing brackets, when `depth` are already open."""
        cell = self.rows[row][index]
        depth += cell.count("(")
        if depth > limits.MAX_TREE_DEPTH:
            with located(self.path, self.lines[row]):
                limits.check_depth(depth)
        if cell.count(")") > depth:
            raise self.error(row, f"a bracket in column {index + 1} closes nothing")
        match = _BRACKETS.fullmatch(cell)
        if not match:
            cause = f"column {index + 1} holds {reprlib.repr(cell)}"
            raise self.error(row, f"{cause}, not a cell such as '(X*', '*' or '*)'")
        return match[1].split("(")[1:], match[2].split(")")[:-1]

    def propositions(self, rolesets: dict[int, str | None], first_column: int) -> list[Proposition]:
        """Pair the predicates' rows, in order, with the columns from `first_column` on."""
        columns = range(first_column, len(self.rows[0]))
        if len(columns) != len(rolesets):
            cause = f"the sentence has {len(rolesets)} predicates but {len(columns)} role columns"
            raise self.error(0, cause)
        return [
            Proposition(row, tuple(self.brackets(column, nested=False)), roleset)
            for (row, roleset), column in zip(rolesets.items(), columns, strict=True)
        ]

    def sentence(self, word_column: int, propositions: Sequence[Proposition]) -> Sentence:
        """In every layout, the part of speech and the parse bit follow the word."""
        words, pos_tags = self.column(word_column), self.column(word_column + 1)
        if set(words) == {"[WORD]"}:
            raise self.error(0, f"the words are masked as [WORD]. {MASKED_ADVICE}")
        phrases = self._phrases(word_column + 2, pos_tags)
        parse_spans = None if phrases is None else frozenset(each[1:] for each in phrases)
        return Sentence(words, tuple(propositions), True, parse_spans, pos_tags, phrases)

    def _phrases(self, index: int, pos_tags: Sequence[str]) -> tuple[Span, ...] | None:
        if set(self.column(index)) <= {"-", "_", "*"}:
            return None
        spans = self.brackets(index, nested=True)
        # OntoNotes gives an unparsed sentence a lone root over words tagged XX, or VERB.
        if len(spans) == 1 and {"XX", "VERB"} & set(pos_tags):
            return None
        return tuple(phrase(*span) for span in spans)


def is_row(line: str) -> bool:
    """Whether a line is neither blank nor CoNLL-2012's mark of a document's bounds."""
    return bool(line.strip()) and not _DOCUMENT_MARK.match(line)


def split_row(line: str) -> list[str]:
    return _GAP.split(line.strip(" \t"), maxsplit=_MOST_COLUMNS)


def read_tables(path: Path, lines: Lines | None = None) -> Iterator[Table]:
    table, size = Table(path, [], []), 0
    for number, line in read_lines(path) if lines is None else lines:
        if is_row(line):
            cells = split_row(line)
            if len(cells) > _MOST_COLUMNS:
                cause = f"the row has more than {_MOST_COLUMNS:,} columns, the limit"
                raise InputError(cause, path, number)
            table.lines.append(number)
            table.rows.append(cells)
            size += len(" ".join(cells).encode())
            if len(table.rows) > limits.MAX_WORDS or size > limits.MAX_LINE_BYTES:
                with located(path, number):
                    limits.check_words(len(table.rows))
                    limits.check_bytes(size, "the sentence")
        elif table.rows:
            yield table
            table, size = Table(path, [], []), 0
    if table.rows:
        yield table
