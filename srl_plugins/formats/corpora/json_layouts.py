"""JSON lines in our own layout, or in one that another tool writes.

A row of the Hugging Face data set `conll2012_ontonotesv5` is a document, or one of its sentences.
A line from `allennlp evaluate --predictions-output-file` is a batch, in order of length.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from srl_plugins.core.errors import InputError, located
from srl_plugins.core.predicates import tagged_verbs
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpora.json_frames import tagged_spans
from srl_plugins.formats.corpora.json_values import checked_text, typed
from srl_plugins.formats.lines import Lines, read_lines
from srl_plugins.languages import ENGLISH, Language


def read(
    path: Path, lines: Lines | None = None, language: Language = ENGLISH
) -> Iterator[Sentence]:
    for number, line in read_lines(path) if lines is None else lines:
        if line.strip():
            with located(path, number):
                sentences = _sentences(jsonl.parse_line(line), language)
            yield from sentences


def is_batch(record: Any) -> bool:
    return isinstance(record, dict) and {"sentences", "words", "verbs", "loss"} <= record.keys()


def is_foreign(record: Any) -> bool:
    """Whether a line is in another tool's layout."""
    return is_batch(record) or _is_document(record) or _is_sentence(record)


def _is_document(record: Any) -> bool:
    rows = record.get("sentences") if isinstance(record, dict) else None
    return isinstance(rows, list) and any(map(_is_sentence, rows[:1]))


def _is_sentence(record: Any) -> bool:
    return isinstance(record, dict) and "srl_frames" in record and record.get("verbs") is None


def _sentences(record: Any, language: Language) -> list[Sentence]:
    if is_batch(record):
        words, verbs = (typed(record[key], list, f"'{key}'") for key in ("words", "verbs"))
        if len(words) != len(verbs):
            raise InputError(f"the batch has {len(words)} sentences, and verbs for {len(verbs)}")
        return [
            jsonl.from_record({"words": a, "verbs": b}) for a, b in zip(words, verbs, strict=True)
        ]
    if _is_document(record):
        return _document(record["sentences"])
    if not _is_sentence(record):
        return [jsonl.from_record(record, language)]
    # With its document out of sight, only the lack of a verb shows that no frame is missing.
    sentence = _ontonotes(record)
    tags = sentence.pos_tags or ()
    is_whole = sentence.propositions or (sentence.phrases and not tagged_verbs(tags))
    return [sentence if is_whole else _tree_alone(sentence)]


def _document(rows: list[Any]) -> list[Sentence]:
    """As in the CoNLL files, a part with no frame at all was never given roles."""
    parts = []
    for number, row in enumerate(rows):
        with located(f"sentences[{number}]"):
            parts.append((str(typed(row, dict, "it").get("part_id")), _ontonotes(row)))
    annotated = {part for part, sentence in parts if sentence.propositions}
    return [sentence if part in annotated else _tree_alone(sentence) for part, sentence in parts]


def _tree_alone(sentence: Sentence) -> Sentence:
    return replace(sentence, propositions=None, labelled=False)


def _ontonotes(row: dict[str, Any]) -> Sentence:
    """The row's own `pos_tags` are numbers that only the data set can name. The tree has them."""
    words = typed(row.get("words"), list, "'words'")
    bare = jsonl.from_record({"words": words, "parse": row.get("parse_tree")})
    frames = typed(row.get("srl_frames"), list, "'srl_frames'")
    found = [_proposition(row, frame, f"srl_frames[{at}]") for at, frame in enumerate(frames)]
    return replace(
        bare,
        propositions=tuple(filter(None, found)),
        labelled=True,
        # OntoNotes' tag for the words of a sentence that has no tree.
        pos_tags=bare.pos_tags or ("XX",) * len(words),
        all_predicates=all(found),
    )


def _proposition(row: dict[str, Any], frame: Any, field: str) -> Proposition | None:
    """Returns None for a predicate that nobody annotated. A frame's `verb` is a word, and not its
    place, so the V span says where it is.
    """
    length = len(row["words"])
    spans = tagged_spans(typed(frame, dict, field).get("frames"), f"{field}.frames", length)
    if not spans:
        return None
    own = [at for role, start, end in spans if role == "V" for at in range(start, end + 1)]
    if not own:
        raise InputError(f"{field} has no V span")
    lemmas, senses = (
        _column(row, f"predicate_{key}", length) for key in ("lemmas", "framenet_ids")
    )
    predicate = next((at for at in own if senses[at]), own[0])
    lemma, sense = lemmas[predicate], senses[predicate]
    return Proposition(predicate, tuple(spans), f"{lemma}.{sense}" if lemma and sense else None)


def _column(row: dict[str, Any], key: str, length: int) -> list[str | None]:
    cells = typed(row.get(key) or [None] * length, list, f"'{key}'")
    if len(cells) != length:
        raise InputError(f"'{key}' has {len(cells)} entries, but there are {length} words")
    return [None if cell is None else checked_text(cell, f"each of '{key}'") for cell in cells]
