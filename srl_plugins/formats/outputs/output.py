"""Writes results in each format of `srl label`. A new format is one row of `OUTPUTS`."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from srl_plugins.core.controls import harmless
from srl_plugins.core.documents import Source
from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import Fact
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll import propbank
from srl_plugins.formats.outputs import conllu_output, page
from srl_plugins.formats.outputs.spreadsheet import BYTE_ORDER_MARK, to_csv
from srl_plugins.meaning.views.results import Result
from srl_plugins.meaning.views.rows import COLUMNS, column_types, entity_rows, header
from srl_plugins.meaning.views.wording import marks_of, named_parts

Row = dict[str, Any]


class Placed(NamedTuple):
    """A sentence as it was given. `number` counts those before it, and `last` names the document of
    the one just before.
    """

    given: Sentence
    number: int
    last: str | None


class Written(NamedTuple):
    """The output of so many sentences. If it `is_settled`, nothing after it depends on those."""

    sentences: int
    content: bytes
    is_settled: bool = False

    @classmethod
    def of(cls, sentences: int, text: str) -> "Written":
        return cls(sentences, text.encode(errors="backslashreplace"))

    def then(self, other: "Written") -> "Written":
        return Written(
            self.sentences + other.sentences, self.content + other.content, other.is_settled
        )


@dataclass(frozen=True)
class Output:
    format: str
    # For JSON lines: whether frames have their `tags` and `description`.
    tags: bool = True
    # What there is a row or a line for. None is a table's frames, and otherwise each sentence.
    rows: str | None = None
    keep: Sequence[str] = ()
    # For HTML: whether only the frames that differ from gold are shown.
    only_wrong: bool = False

    @property
    def layout(self) -> "Layout":
        return OUTPUTS[self.format]

    @cached_property
    def header(self) -> list[str]:
        return header(self.rows or "frames", self.keep)

    @property
    def column_types(self) -> Mapping[str, type]:
        return column_types(self.rows or "frames", self.keep)


class Writer:
    """Writes sentences in order. A document's entities are written when it ends."""

    def __init__(self, output: Output) -> None:
        self._output, self._source = output, Source()
        self._mentions: list[Mention] = []

    def sentence(self, placed: Placed, result: Result, frames: RoleInventory) -> str:
        if self._output.rows != "entities":
            return self._output.layout.sentence(self._output, placed, result, frames)
        text = ""
        if result.source.opens_part:
            text, self._source = self._entities(), result.source
        self._mentions += result.mentions
        return text

    def close(self) -> Written:
        return Written.of(0, self._entities())._replace(is_settled=True)

    def _entities(self) -> str:
        mentions, self._mentions = self._mentions, []
        return self._output.layout.lines(self._output, entity_rows(self._source, mentions))


def _json_lines(output: Output, rows: Iterable[Row]) -> str:
    return "".join([json.dumps(row) + "\n" for row in rows])


def csv_lines(output: Output, rows: Iterable[Row]) -> str:
    lists = [name for name, kind in COLUMNS[output.rows or "frames"].items() if kind is list]
    joined = (row | {name: " | ".join(row[name]) for name in lists} for row in rows)
    return to_csv(map(row.get, output.header) for row in joined)


def _table(output: Output, placed: Placed, result: Result, frames: RoleInventory) -> str:
    return output.layout.lines(output, result.to_rows(output.rows or "frames"))


def _json(output: Output, placed: Placed, result: Result, frames: RoleInventory) -> str:
    if output.rows == "facts":
        return _json_lines(output, (fact.to_json() for fact in result.facts))
    rows = result.to_rows(output.rows) if output.rows else result.to_records(output.tags)
    return _json_lines(output, rows)


def _html(output: Output, placed: Placed, result: Result, frames: RoleInventory) -> str:
    name, only_wrong = result.source.document, output.only_wrong
    heading = "" if name == placed.last else page.document(name, placed.last is None)
    return heading + page.section(
        placed.given, result.text, result, frames, only_wrong, not only_wrong
    )


def _text(output: Output, placed: Placed, result: Result, frames: RoleInventory) -> str:
    """It is for people to read, often through a pager."""
    return harmless(_text_lines(output, result))


def _text_lines(output: Output, result: Result) -> str:
    if output.rows == "statements":
        return "".join(f"{fact.statement}\n" for fact in result.facts if fact.statement)
    if output.rows:
        return "".join(map(fact_line, result.facts))
    lines = [frame.description for frame in result.frames] or [" ".join(result.words)]
    return "\n".join(lines) + "\n\n"


def fact_line(fact: Fact) -> str:
    line = " | ".join(text for _, text in named_parts(fact))
    notes = [text for _, text in marks_of(fact)]
    notes += [] if fact.factuality is None else [f"factuality {fact.factuality:.2f}"]
    return f"{line}  ({', '.join(notes)})\n"


def _conll(output: Output, placed: Placed, result: Result, frames: RoleInventory) -> str:
    return propbank.write(
        replace(result.to_sentence(), pos_tags=placed.given.pos_tags), placed.number
    )


def _conllu(output: Output, placed: Placed, result: Result, frames: RoleInventory) -> str:
    return conllu_output.write(placed.given, result)


def _conllu_misc(output: Output, placed: Placed, result: Result, frames: RoleInventory) -> str:
    return conllu_output.write(placed.given, result, placed.number)


class Layout(NamedTuple):
    sentence: Callable[[Output, Placed, Result, RoleInventory], str]
    # How the names of its files end.
    endings: tuple[str, ...]
    # The values of `--rows` that it takes, and how it writes rows.
    rows: tuple[str, ...] = ()
    lines: Callable[[Output, Iterable[Row]], str] = _json_lines
    opening: Callable[[Output], str] = lambda output: ""
    # It is told how many sentences there were.
    closing: Callable[[int], str] = lambda count: ""
    # Whether every row has the same columns.
    is_table: bool = False
    # Whether it shows gold roles beside the model's, for which it needs the model's frame files.
    compares: bool = False
    # Whether its JSON lines are only on their way to the one process that writes them as Parquet.
    is_parquet: bool = False


OUTPUTS = {
    "jsonl": Layout(_json, (".jsonl", ".ndjson", ".json"), tuple(COLUMNS)),
    "csv": Layout(
        _table,
        (".csv",),
        tuple(COLUMNS),
        csv_lines,
        opening=lambda output: BYTE_ORDER_MARK + to_csv([output.header]),
        is_table=True,
    ),
    "parquet": Layout(_table, (".parquet", ".pq"), tuple(COLUMNS), is_table=True, is_parquet=True),
    "conll": Layout(_conll, (".conll", ".gold_conll")),
    "conllu": Layout(_conllu, (".conllu",)),
    "conllu-misc": Layout(_conllu_misc, ()),
    "html": Layout(
        _html,
        (".html", ".htm"),
        ("facts",),
        opening=lambda output: page.opening(),
        closing=lambda count: page.DOCUMENT_END * bool(count) + page.CLOSING,
        compares=True,
    ),
    "text": Layout(_text, (".txt",), ("facts", "statements")),
}
