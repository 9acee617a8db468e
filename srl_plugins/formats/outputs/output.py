"""Writes results in each format of `srl label`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.results import Result
from srl_plugins.core.rows import header
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll import propbank
from srl_plugins.formats.outputs import conllu_output, page
from srl_plugins.formats.outputs.spreadsheet import BYTE_ORDER_MARK, to_csv

OUTPUTS = ("jsonl", "csv", "conll", "conllu", "html", "text")


@dataclass(frozen=True)
class Output:
    format: str
    # For JSON lines: whether frames have their `tags` and `description`.
    tags: bool = True
    # For CSV.
    rows: str = "frames"
    keep: Sequence[str] = ()
    # For HTML: whether only the frames that differ from gold are shown.
    only_wrong: bool = False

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
            return heading + page.section(given, result.text, result, frames, self.only_wrong)
        if self.format == "conll":
            return propbank.write(replace(result.to_sentence(), pos_tags=given.pos_tags), number)
        if self.format == "conllu":
            return conllu_output.write(given, result)
        if self.format == "csv":
            return to_csv(row.values() for row in result.to_rows(self.rows))
        if self.format == "text":
            lines = [frame.description for frame in result.frames] or [" ".join(result.words)]
            return "\n".join(lines) + "\n\n"
        return "".join(json.dumps(record) + "\n" for record in result.to_records(self.tags))
