"""What the CoNLL layouts share: a row a word, a blank line after a sentence, bracketed columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import ParseSpans, Proposition, Sentence, Span
from srl_plugins.formats.lines import read_lines

_CELL = re.compile(r"[^ \t]+")
# Some CoNLL-2005 files repeat the label before a closing bracket: `*A0)`.
_BRACKETS = re.compile(r"((?:\([^()*]+)*)\*((?:[^()*]*\))*)")


@dataclass
class Table:
    """One sentence's rows, and the line that each stands on."""

    path: Path
    lines: list[int]
    rows: list[list[str]]

    def error(self, row: int, cause: str) -> InputError:
        return InputError(f"{self.path}, line {self.lines[row]}: {cause}")

    def column(self, index: int) -> tuple[str, ...]:
        return tuple(row[index] for row in self.rows)

    def width(self, least: int) -> int:
        """The number of columns, which must be the same in every row and at least `least`."""
        widths = [len(row) for row in self.rows]
        usual = max(least, max(sorted(set(widths), reverse=True), key=widths.count))
        for row, width in enumerate(widths):
            if width != usual:
                raise self.error(row, f"the row has {width} columns, but {usual} are due")
        return usual

    def check_word_numbers(self, index: int) -> None:
        for row, cell in enumerate(self.column(index)):
            if cell != str(row):
                cause = f"word number {cell!r} where {row} is due; a row or blank line is missing"
                raise self.error(row, cause)

    def brackets(self, index: int, nested: bool) -> list[Span]:
        """The spans of a column with cells such as `(S(NP*`, `*` and `*))`."""
        spans: list[Span] = []
        opened: list[tuple[str, int]] = []
        for row, cell in enumerate(self.column(index)):
            if cell == "*":
                continue
            match = _BRACKETS.fullmatch(cell)
            if not match:
                cause = f"column {index + 1} holds {cell!r}, not a cell such as '(X*', '*' or '*)'"
                raise self.error(row, cause)
            opened += [(label, row) for label in match[1].split("(")[1:]]
            if len(opened) > 1 and not nested:
                cause = f"nested roles in column {index + 1}: {opened[1][0]} opens inside"
                raise self.error(row, f"{cause} {opened[0][0]}, which is not closed")
            for _ in range(match[2].count(")")):
                if not opened:
                    raise self.error(row, f"a bracket in column {index + 1} closes nothing")
                spans.append(Span(*opened.pop(), row))
        if opened:
            label, row = opened[-1]
            raise self.error(row, f"the bracket '({label}' in column {index + 1} is never closed")
        return spans

    def propositions(
        self, rolesets: dict[int, str | None], first_column: int
    ) -> list[Proposition]:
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
        parse_spans = self._phrases(word_column + 2, pos_tags)
        return Sentence(words, tuple(propositions), True, parse_spans, pos_tags)

    def _phrases(self, index: int, pos_tags: Sequence[str]) -> ParseSpans | None:
        if set(self.column(index)) <= {"-", "_", "*"}:
            return None
        spans = self.brackets(index, nested=True)
        # OntoNotes gives an unparsed sentence a lone root over words tagged XX.
        if len(spans) == 1 and set(pos_tags) == {"XX"}:
            return None
        return frozenset((span.start, span.end) for span in spans)


MASKED_ADVICE = (
    "Skeleton files hold no text. For EWT, run `srl data ewt`; for OntoNotes, restore the words "
    "from the LDC release with the scripts that come with the skeletons"
)


def read_tables(path: Path) -> Iterator[Table]:
    table = Table(path, [], [])
    for number, line in read_lines(path):
        cells = _CELL.findall(line)
        if cells and cells[:2] not in (["#begin", "document"], ["#end", "document"]):
            table.lines.append(number)
            table.rows.append(cells)
        elif table.rows:
            yield table
            table = Table(path, [], [])
    if table.rows:
        yield table
