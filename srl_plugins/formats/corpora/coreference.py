"""Documents with their mentions marked, as JSON lines. A linking head learns from them."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from srl_plugins.core.entities import TYPES
from srl_plugins.core.errors import InputError, located
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpora.json_values import extent_of, typed, word_index
from srl_plugins.formats.lines import read_lines

# What a document marks: every mention; those of some kinds of entity; or one pronoun, which is its
# last mention, with some names that it does or does not refer to.
MARKINGS = ALL, SOME, ONE = "all", "some", "one"


class Marked(NamedTuple):
    sentence: int
    start: int
    end: int
    entity: int
    type: str | None = None


class MarkedDocument(NamedTuple):
    id: str
    sentences: list[tuple[str, ...]]
    mentions: list[Marked]
    marks: str = ALL


def write(documents: Iterable[MarkedDocument]) -> str:
    return "".join(
        json.dumps(document._asdict(), ensure_ascii=False) + "\n" for document in documents
    )


def read(path: Path) -> list[MarkedDocument]:
    documents = []
    for number, line in read_lines(path):
        if line.strip():
            with located(path, number):
                documents.append(_document(typed(jsonl.parse_line(line), dict, "the line")))
    return documents


def _document(record: dict[str, Any]) -> MarkedDocument:
    sentences = [
        tuple(typed(word, str, "a word") for word in typed(words, list, "a sentence"))
        for words in typed(record.get("sentences"), list, "'sentences'")
    ]
    if (marks := record.get("marks", ALL)) not in MARKINGS or not all(sentences):
        raise InputError(f"'marks' must be one of {MARKINGS}, and each sentence must have a word")
    mentions = []
    for mention in typed(record.get("mentions"), list, "'mentions'"):
        if len(typed(mention, list, "a mention")) != len(Marked._fields) or mention[4] not in (
            *TYPES,
            None,
        ):
            raise InputError(
                f"a mention is [sentence, start, end, entity, type], with a type in {TYPES}"
            )
        sentence = word_index(mention[0], "a mention's sentence", len(sentences))
        start, end = extent_of(mention[1:3], "'mentions'", len(sentences[sentence]))
        mentions.append(
            Marked(sentence, start, end, typed(mention[3], int, "an entity"), mention[4])
        )
    return MarkedDocument(str(record.get("id", "")), sentences, mentions, marks)
