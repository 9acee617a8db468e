"""A sentence to be labelled, with what is needed to place the result in its source."""

from dataclasses import dataclass, field, replace
from typing import Any

from srl_plugins.core.controls import without_codes
from srl_plugins.core.documents import Document, Offsets, Source
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.documents.records import as_json
from srl_plugins.formats.raw_text import words_at
from srl_plugins.languages import ENGLISH, MANY, Language
from srl_plugins.languages.finding import find_language


@dataclass(frozen=True)
class Request:
    """`offsets` places the words in `text`, if they came from raw text. `line` is its number."""

    sentence: Sentence
    text: str | None = None
    offsets: Offsets | None = None
    line: int | None = None
    source: Source = field(default=Source(), compare=False)

    def in_language(self, language: Language) -> "Request":
        return replace(self, source=replace(self.source, language=language.code))

    def dated(self, day: str | None) -> "Request":
        return replace(self, source=self.source.dated(day)) if day else self

    def trimmed(self, start: int = 0) -> "Request":
        """With the text, which is at `start` in its document, cut down to this sentence's."""
        assert self.text and self.offsets
        first, last = self.offsets[0][0], self.offsets[-1][1]
        offsets = [(left - first, right - first) for left, right in self.offsets]
        start += (self.source.sentence_start or 0) + first
        source = replace(self.source, sentence_start=start)
        return Request(self.sentence, self.text[first:last], offsets, self.line, source)


def from_record(record: Any, line: int | None = None, language: Language = ENGLISH) -> Request:
    """An object of JSON lines. Its `sentence` is taken as one sentence."""
    found = None
    if isinstance(record, dict) and isinstance(record.get("sentence"), str):
        if "words" not in record:
            record = record | {"sentence": without_codes(record["sentence"])}
        if language is MANY:
            language = find_language(record["sentence"])
            found = language.code
    sentence, offsets = jsonl.with_offsets(record, language)
    text, start = (None, None) if offsets is None else (record["sentence"], 0)
    source = Source(line=line, id=as_json(record.get("id")), sentence_start=start, language=found)
    return Request(sentence, text, offsets, line, source)


def from_document(document: Document, source: Source | None = None) -> list[Request]:
    """One request for each sentence. Each has the whole text, until it is `trimmed`.

    What the document knows of a sentence's place goes over `source`.
    """
    text, source = document.text, source or Source(id=document.id)
    numbered = (Source(sentence_number=at + 1) for at in range(len(document.sentences)))
    sources = map(source.updated, document.sources or numbered)
    return [
        Request(Sentence(words_at(text, offsets)), text, offsets, placed.line, placed)
        for offsets, placed in zip(document.sentences, sources, strict=True)
    ]
