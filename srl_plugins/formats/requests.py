"""A sentence to be labelled, with what is needed to place the result in its source."""

from dataclasses import dataclass
from typing import Any

from srl_plugins.core.sentence import Sentence
from srl_plugins.formats import jsonl
from srl_plugins.formats.raw_text import Offsets, words_at
from srl_plugins.formats.text import split_sentences


@dataclass(frozen=True)
class Request:
    """`offsets` places the words in `text`, if they came from raw text. `line` is its number."""

    sentence: Sentence
    text: str | None = None
    offsets: Offsets | None = None
    line: int | None = None

    def trimmed(self) -> "Request":
        """With the text cut down to this sentence's."""
        assert self.text and self.offsets
        first, last = self.offsets[0][0], self.offsets[-1][1]
        offsets = [(start - first, end - first) for start, end in self.offsets]
        return Request(self.sentence, self.text[first:last], offsets, self.line)


def from_record(record: Any, line: int | None = None) -> Request:
    """An object of JSON lines. Its `sentence` is taken as one sentence."""
    sentence, offsets = jsonl.with_offsets(record)
    return Request(sentence, None if offsets is None else record["sentence"], offsets, line)


def from_text(text: str, line: int | None = None) -> list[Request]:
    """One request for each sentence of the text."""
    return [
        Request(Sentence(words_at(text, offsets)), text, offsets, line)
        for offsets in split_sentences(jsonl.checked_text(text, "the text"))
    ]
