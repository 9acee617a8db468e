"""Reads the JSON lines of `srl label` as results again, with no model."""

from collections.abc import Iterator
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Any

from srl_plugins import ENGLISH_CODE
from srl_plugins.core import bio
from srl_plugins.core.documents import Source
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.results import Argument, Frame, Result
from srl_plugins.core.sentence import Span
from srl_plugins.facts.clauses import Text
from srl_plugins.facts.reading import Completion, SentenceReading, understand, with_meaning
from srl_plugins.facts.syntax import Syntax
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpora.json_values import extent_of, typed, word_index
from srl_plugins.formats.lines import read_lines
from srl_plugins.languages import get_language

_NUMBER, _NOTHING = (int, float), type(None)
_TEXT, _WHOLE = (str, _NOTHING), (int, _NOTHING)
_PLACE = {"start_char": _WHOLE, "end_char": _WHOLE, "confidence": _NUMBER}
# The keys that are taken as they stand, with their types.
_ARGUMENT = _PLACE | {"text": str, "description": _TEXT, "thematic_role": _TEXT}
_FRAME = _PLACE | {
    "kind": _TEXT,
    "particle": _TEXT,
    "negated": bool,
    "modality": _TEXT,
    "factuality": (*_NUMBER, _NOTHING),
    "parent": _WHOLE,
}
_SOURCE: dict[str, Any] = {field.name: object for field in fields(Source)}
_SOURCE["kept"] = (dict, _NOTHING)
_SOURCE |= dict.fromkeys(("file", "section", "clause", "lead_in"), _TEXT)
_SOURCE |= dict.fromkeys(("row", "line", "page", "sentence_start"), _WHOLE)
_NOT_NOTES = {
    *_FRAME,
    "verb",
    "index",
    "roleset",
    "lemma",
    "arguments",
    "tags",
    "description",
    "cues",
}


def read_results(path: str | PathLike[str]) -> Iterator[Result]:
    """A `Result` for each line that `srl label` wrote, lazily. A `.gz` file is unzipped."""
    path = Path(path)
    for number, line in read_lines(path):
        if line.strip():
            with located(path, number):
                result = from_record(jsonl.parse_line(line))
            yield result


def from_record(record: Any) -> Result:
    """The inverse of `Result.to_records`. A line from before frames had a meaning is given one."""
    if not {"words", "verbs"} <= typed(record, dict, "the line").keys():
        raise InputError(
            "expected a sentence with its 'words' and 'verbs', as `srl label` writes it with no "
            "--format and no --rows"
        )
    words = tuple(typed(word, str, "a word") for word in typed(record["words"], list, "'words'"))
    code = get_language(record.get("language", ENGLISH_CODE)).code
    try:
        verbs = typed(record["verbs"], list, "'verbs'")
        frames = tuple(_frame(typed(verb, dict, "a frame"), words) for verb in verbs)
        syntax = Syntax.from_json(record["syntax"], len(words)) if "syntax" in record else None
        completion = _completion(record["completed"]) if "completed" in record else None
    except (KeyError, TypeError, AttributeError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"not a sentence as `srl label` writes it: {cause}") from None
    if not all("negated" in verb for verb in verbs):
        text = Text(words, get_language(code).fact_words)
        found = {clause.index: clause for clause in understand(text, frames)}
        frames = tuple(with_meaning(text, None, found[frame.index], None) for frame in frames)
    sentence = _checked(record, {"sentence": _TEXT}).get("sentence")
    reading = SentenceReading(code, frames, syntax, completion)
    return Result(words, frames, sentence, Source(**_checked(record, _SOURCE)), None, reading)


def _checked(record: dict[str, Any], types: dict[str, Any]) -> dict[str, Any]:
    found = {key: record[key] for key in types if key in record}
    for key, value in found.items():
        if not isinstance(value, types[key]):
            raise InputError(f"'{key}' cannot be {value!r:.60}")
    return found


def _frame(verb: dict[str, Any], words: tuple[str, ...]) -> Frame:
    index = word_index(verb["index"], "'index'", len(words))
    arguments = tuple(_argument(argument, words) for argument in verb["arguments"])
    if "tags" in verb:
        if len(verb["tags"]) != len(words):
            raise InputError("'tags' must have one tag for each word")
        spans = bio.to_spans(verb["tags"])
    else:
        spans = _spans(index, verb.get("particle"), arguments, words)
    return Frame(
        words[index],
        index,
        _checked(verb, {"roleset": _TEXT}).get("roleset"),
        arguments,
        spans,
        {key: value for key, value in verb.items() if key not in _NOT_NOTES},
        cues=tuple(word_index(cue, "'cues'", len(words)) for cue in verb.get("cues", ())),
        **_checked(verb, _FRAME),
    )


def _argument(record: dict[str, Any], words: tuple[str, ...]) -> Argument:
    start, end = extent_of([record["start"], record["end"]], "'arguments'", len(words))
    known: dict[str, Any] = {"text": " ".join(words[start : end + 1]), "confidence": 1.0}
    head = record.get("head")
    return Argument(
        typed(record["role"], str, "'role'"),
        start=start,
        end=end,
        head=None if head is None else word_index(head, "'head'", len(words)),
        **known | _checked(record, _ARGUMENT),
    )


def _spans(
    index: int, particle: str | None, arguments: tuple[Argument, ...], words: tuple[str, ...]
) -> tuple[Span, ...]:
    """For a frame that was saved with no tags."""
    spans = [Span(argument.role, argument.start, argument.end) for argument in arguments]
    is_free = all(argument.start != index + 1 for argument in arguments)
    spans.append(
        Span("V", index, index + (is_free and words[index + 1 : index + 2] == (particle,)))
    )
    return tuple(sorted(spans, key=lambda span: span.start))


def _completion(record: dict[str, Any]) -> Completion:
    shift, lent = (typed(record[key], int, f"'{key}'") for key in ("shift", "lent"))
    return Completion(from_record(record), shift, lent)
