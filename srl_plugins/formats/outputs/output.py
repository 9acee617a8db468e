"""Writes results in each format of `srl label`."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from srl_plugins.core.facts import Fact
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.results import Result
from srl_plugins.core.rows import header
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll import propbank
from srl_plugins.formats.outputs import conllu_output, page
from srl_plugins.formats.outputs.spreadsheet import BYTE_ORDER_MARK, to_csv

OUTPUTS = ("jsonl", "csv", "parquet", "conll", "conllu", "conllu-misc", "html", "text")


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
        if self.rows == "facts":
            row["modifiers"] = " | ".join(row["modifiers"])
        return map(row.get, self._header)


def _fact_line(fact: Fact) -> str:
    line = " | ".join(filter(None, [fact.subject, fact.relation, fact.object, *fact.modifiers]))
    notes = [
        fact.negated and "negated",
        fact.modality,
        fact.factuality is not None and f"factuality {fact.factuality:.2f}",
        fact.attributed_to and f"attributed to {fact.attributed_to}",
    ]
    noted = ", ".join(note for note in notes if isinstance(note, str))
    return f"{line}  ({noted})\n" if noted else f"{line}\n"
