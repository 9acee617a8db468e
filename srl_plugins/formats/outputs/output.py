"""Writes results in each format of `srl label`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from srl_plugins.core.documents import Source
from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import Fact
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll import propbank
from srl_plugins.formats.outputs import conllu_output, page
from srl_plugins.formats.outputs.spreadsheet import BYTE_ORDER_MARK, to_csv
from srl_plugins.views.results import Result
from srl_plugins.views.rows import entity_rows, header
from srl_plugins.views.wording import marks_of, named_parts

OUTPUTS = ("jsonl", "csv", "parquet", "conll", "conllu", "conllu-misc", "html", "text")


class Written(NamedTuple):
    """The output of so many sentences."""

    sentences: int
    content: bytes

    @classmethod
    def of(cls, sentences: int, text: str) -> "Written":
        return cls(sentences, text.encode(errors="backslashreplace"))

    def __add__(self, other: "Written") -> "Written":  # type: ignore[override]
        return Written(self.sentences + other.sentences, self.content + other.content)


@dataclass(frozen=True)
class Output:
    format: str
    # For JSON lines: whether frames have their `tags` and `description`.
    tags: bool = True
    # For a table. `facts` also applies to JSON lines and to text.
    rows: str = "frames"
    keep: Sequence[str] = ()
    # For HTML: whether only the frames that differ from gold are shown.
    only_wrong: bool = False
    # Whether JSON lines has a line for each of the `rows`, and not for each sentence.
    by_row: bool = False

    @property
    def has_columns(self) -> bool:
        return self.format in ("csv", "parquet")

    @property
    def needs_frames(self) -> bool:
        """Whether it reads the model's frame files, to describe gold roles."""
        return self.format == "html"

    def writer(self) -> "Writer":
        return Writer(self)

    def opening(self) -> str:
        if self.format == "csv":
            return BYTE_ORDER_MARK + to_csv([header(self.rows, self.keep)])
        return page.opening() if self.format == "html" else ""

    def closing(self, count: int) -> str:
        """After so many sentences."""
        return page.DOCUMENT_END * bool(count) + page.CLOSING if self.format == "html" else ""

    def sentence(
        self, given: Sentence, result: Result, frames: RoleInventory, number: int, last: str | None
    ) -> str:
        """`number` counts the sentences before it, and `last` names the document of the last."""
        if self.format == "html":
            name = result.source.document
            heading = "" if name == last else page.document(name, last is None)
            return heading + page.section(
                given, result.text, result, frames, self.only_wrong, not self.only_wrong
            )
        if self.format == "conll":
            return propbank.write(replace(result.to_sentence(), pos_tags=given.pos_tags), number)
        if self.format == "conllu":
            return conllu_output.write(given, result)
        if self.format == "conllu-misc":
            return conllu_output.write(given, result, number)
        if self.format == "csv":
            return to_csv(self._cells(row) for row in result.to_rows(self.rows))
        if self.format == "text" and self.rows == "facts":
            return "".join(map(_fact_line, result.facts))
        if self.format == "text":
            lines = [frame.description for frame in result.frames] or [" ".join(result.words)]
            return "\n".join(lines) + "\n\n"
        return "".join([json.dumps(record) + "\n" for record in self._records(result)])

    def line(self, row: dict[str, Any]) -> str:
        """One of a result's `to_rows`, as CSV."""
        return to_csv([self._cells(row)])

    def lines(self, rows: Iterable[dict[str, Any]]) -> str:
        if self.format == "csv":
            return to_csv(map(self._cells, rows))
        return "".join([json.dumps(row) + "\n" for row in rows])

    def _records(self, result: Result) -> list[dict[str, Any]]:
        """Parquet's rows travel as JSON lines to the one process that writes the file."""
        if self.format == "jsonl" and self.rows == "facts":
            return [fact.to_json() for fact in result.facts]
        if self.format == "parquet" or self.by_row:
            return result.to_rows(self.rows)
        return result.to_records(self.tags)

    @cached_property
    def _header(self) -> list[str]:
        return header(self.rows, self.keep)

    def _cells(self, row: dict[str, Any]) -> Iterator[Any]:
        for name in {"facts": ["modifiers"], "entities": ["mentions"]}.get(self.rows, ()):
            row[name] = " | ".join(row[name])
        return map(row.get, self._header)


class Writer:
    """Writes sentences in order. A document's entities are written when it ends."""

    def __init__(self, output: Output) -> None:
        self._output, self._source = output, Source()
        self._mentions: list[Mention] = []

    def sentence(
        self, given: Sentence, result: Result, frames: RoleInventory, number: int, last: str | None
    ) -> str:
        if self._output.rows != "entities":
            return self._output.sentence(given, result, frames, number, last)
        text = ""
        if result.source.opens_document:
            text, self._source = self._entities(), result.source
        self._mentions += result.mentions
        return text

    def close(self) -> Written:
        return Written.of(0, self._entities())

    def _entities(self) -> str:
        mentions, self._mentions = self._mentions, []
        return self._output.lines(entity_rows(self._source, mentions))


def _fact_line(fact: Fact) -> str:
    line = " | ".join(text for _, text in named_parts(fact))
    notes = [text for _, text in marks_of(fact)]
    notes += [] if fact.factuality is None else [f"factuality {fact.factuality:.2f}"]
    return f"{line}  ({', '.join(notes)})\n"
