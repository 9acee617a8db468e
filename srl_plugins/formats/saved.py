"""Reads the JSON lines of `srl label` as results again, with no model."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from os import PathLike
from pathlib import Path
from typing import Any

from srl_plugins import ENGLISH_CODE
from srl_plugins.core import bio
from srl_plugins.core.annotation import (
    Annotation,
    Meaning,
    Period,
    Predicate,
    Quote,
    Restatement,
    Role,
)
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.documents import Offsets, Source
from srl_plugins.core.entities import Mention
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Span
from srl_plugins.formats import saved_earlier
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpora.json_values import extent_of, typed, word_index
from srl_plugins.formats.lines import scan_lines
from srl_plugins.formats.raw_text import find_words
from srl_plugins.languages import get_language
from srl_plugins.meaning.dates.stated import checked_day
from srl_plugins.meaning.views.results import Result

_NUMBER, _NOTHING = (int, float), type(None)
_TEXT, _WHOLE = (str, _NOTHING), (int, _NOTHING)
# The keys that are taken as they stand, with their types.
_ROLE = {"confidence": _NUMBER, "description": _TEXT, "thematic_role": _TEXT}
_PREDICATE = {"confidence": _NUMBER, "kind": _TEXT, "factuality": (*_NUMBER, _NOTHING)}
_MEANING: dict[str, Any] = {"negated": bool, "parent": _WHOLE}
_MEANING |= dict.fromkeys(("particle", "modality", "stance", "stance_cue"), _TEXT)
_PLACE = dict.fromkeys(("start_char", "end_char"), _WHOLE)
_MENTION: dict[str, Any] = {"entity": int, "proper": bool, "confidence": _NUMBER} | _PLACE
_MENTION |= dict.fromkeys(("text", "name", "type"), str)
_SOURCE: dict[str, Any] = {field.name: object for field in fields(Source)}
del _SOURCE["language"]
_SOURCE["kept"] = (dict, _NOTHING)
_SOURCE |= dict.fromkeys(("file", "section", "clause", "lead_in", "quoted_from"), _TEXT)
_SOURCE |= dict.fromkeys(
    ("row", "line", "page", "sentence_start", "paragraph", "sentence_number"), _WHOLE
)
_NOT_NOTES = {*_PREDICATE, *_MEANING, *_PLACE}
_NOT_NOTES |= {"verb", "index", "roleset", "lemma", "arguments", "tags", "description", "cues"}


def read_results(
    path: str | PathLike[str], skip: Callable[[InputError], None] | None = None
) -> Iterator[Result]:
    """A `Result` for each line that `srl label` wrote, lazily. A `.gz` file is unzipped.

    If there is a `skip`, it is given the error of each bad line, and reading goes on.
    """
    path = Path(path)
    for number, line in scan_lines(path):
        try:
            if isinstance(line, InputError):
                raise line
            with located(path, number):
                found = [from_record(jsonl.parse_line(line))] if line.strip() else []
        except InputError as error:
            if skip is None:
                raise
            skip(error)
        else:
            yield from found


def from_record(record: Any) -> Result:
    """The inverse of `Result.to_records`."""
    if not {"words", "verbs"} <= typed(record, dict, "the line").keys():
        raise InputError(
            "expected a sentence with its 'words' and 'verbs', as `srl label` writes it with no "
            "--format and no --rows"
        )
    try:
        context = _checked(record.get("context", {}), {"min_confidence": _NUMBER})
        return Result.of(_annotation(record), context.get("min_confidence", 0.0))
    except InputError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"not a sentence as `srl label` writes it: {cause}") from None


def _annotation(record: dict[str, Any]) -> Annotation:
    record = saved_earlier.with_todays_keys(record)
    words = tuple(typed(word, str, "a word") for word in typed(record["words"], list, "'words'"))
    text, context = _checked(record, {"sentence": _TEXT}).get("sentence"), record.get("context", {})
    shown = [typed(verb, dict, "a frame") for verb in typed(record["verbs"], list, "'verbs'")]
    verbs = [*shown, *context.get("verbs", ())]
    found = [_predicate(verb, words) for verb in verbs]
    predicates = {predicate.index: predicate for predicate in found}
    order = context.get("shown", None if "verbs" in context else [verb["index"] for verb in shown])
    annotation = Annotation(
        words,
        text,
        _offsets(text, words, verbs) if text else None,
        _source(record),
        get_language(record.get("language", ENGLISH_CODE)).code,
        DependencyTree.from_json(record["tree"], len(words)) if "tree" in record else None,
        predicates=[predicates[index] for index in sorted(predicates)],
        shown=None if order is None else tuple(predicates[index].index for index in order),
        restatements=tuple(
            _restatement(item, len(words)) for item in context.get("restatements", ())
        ),
        quotes=tuple(_quote(item, len(words)) for item in context.get("quotes", ())),
        **_checked(context, {"genre": _TEXT}),
    )
    if "period" in context:
        annotation.period = _period(*context["period"])
    if "names" in context:
        annotation.names = tuple(_name(item, len(words)) for item in context["names"])
    if "mentions" in record:
        annotation.mentions = tuple(_mention(item, len(words)) for item in record["mentions"])
    if not all("stance" in verb for verb in verbs):
        saved_earlier.add_meanings(annotation, all("negated" in verb for verb in verbs))
    return annotation


def _checked(record: dict[str, Any], types: dict[str, Any]) -> dict[str, Any]:
    found = {key: record[key] for key in types if key in record}
    for key, value in found.items():
        if not isinstance(value, types[key]):
            raise InputError(f"'{key}' cannot be {value!r:.60}")
    return found


def _source(record: dict[str, Any]) -> Source:
    known = _checked(record, _SOURCE)
    known["document_date"] = checked_day(record.get("document_date"), "'document_date'")
    return Source(**known)


def _offsets(text: str, words: tuple[str, ...], verbs: list[dict[str, Any]]) -> Offsets:
    """A line has the places of its predicates and arguments. The other words are looked for."""
    offsets = find_words(text, words)
    for verb in verbs:
        for item in (verb, *verb["arguments"]):
            first, last = map(_checked(item, _PLACE).get, _PLACE)
            if first is not None and last is not None:
                start, end = item.get("start", verb["index"]), item.get("end", verb["index"])
                offsets[start] = first, offsets[start][1]
                offsets[end] = offsets[end][0], last
    return offsets


def _predicate(verb: dict[str, Any], words: tuple[str, ...]) -> Predicate:
    index = word_index(verb["index"], "'index'", len(words))
    arguments = tuple(_role(argument, len(words)) for argument in verb["arguments"])
    if "tags" in verb:
        if len(verb["tags"]) != len(words):
            raise InputError("'tags' must have one tag for each word")
        spans = bio.to_spans(verb["tags"])
    else:
        spans = _spans(index, verb.get("particle"), arguments, words)
    cues = tuple(word_index(cue, "'cues'", len(words)) for cue in verb.get("cues", ()))
    return Predicate(
        index,
        _checked(verb, {"roleset": _TEXT}).get("roleset"),
        arguments,
        spans,
        notes={key: value for key, value in verb.items() if key not in _NOT_NOTES},
        meaning=Meaning(cues=cues, **_checked(verb, _MEANING)),
        **_checked(verb, _PREDICATE),
    )


def _role(record: dict[str, Any], length: int) -> Role:
    start, end = extent_of([record["start"], record["end"]], "'arguments'", length)
    head = None if record.get("head") is None else word_index(record["head"], "'head'", length)
    name = typed(record["role"], str, "'role'")
    return Role(name, start, end, head=head, **_checked(record, _ROLE))


def _spans(
    index: int, particle: str | None, arguments: tuple[Role, ...], words: tuple[str, ...]
) -> tuple[Span, ...]:
    """For a frame that was saved with no tags."""
    spans = [Span(argument.role, argument.start, argument.end) for argument in arguments]
    is_free = all(argument.start != index + 1 for argument in arguments)
    spans.append(
        Span("V", index, index + (is_free and words[index + 1 : index + 2] == (particle,)))
    )
    return tuple(sorted(spans, key=lambda span: span.start))


def _restatement(record: dict[str, Any], length: int) -> Restatement:
    restated = replace(_annotation(record), offsets=None)
    origins = [
        at if at is None else word_index(at, "'origins'", length) for at in record["origins"]
    ]
    if len(origins) != len(restated.words):
        raise InputError("'origins' must have one entry for each word")
    return Restatement(restated, tuple(origins))


def _quote(record: list[Any], length: int) -> Quote:
    """An earlier release wrote no confidence."""
    types = {"speaker": _TEXT, "name": _TEXT, "confidence": (*_NUMBER, _NOTHING)}
    cells = [*record, None] if len(record) == len(Quote._fields) - 1 else record
    names = _checked(dict(zip(Quote._fields, cells, strict=True)), types)
    return Quote(*extent_of(record[:2], "'quotes'", length), **names)


def _period(years: list[Any], last: Any, has_day: Any) -> Period:
    checked = tuple(typed(year, int, "a year") for year in years)
    return Period(checked, last if last is None else typed(last, int, "a year"), bool(has_day))


def _name(record: list[Any], length: int) -> Span:
    return Span(typed(record[0], str, "a name's type"), *extent_of(record[1:], "'names'", length))


def _mention(record: dict[str, Any], length: int) -> Mention:
    start, end = extent_of([record["start"], record["end"]], "'mentions'", length)
    head = word_index(record["head"], "'head'", length)
    return Mention(start=start, end=end, head=head, **_checked(record, _MENTION))
