"""An entry of a JSON record's `verbs`."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from srl_plugins.core import bio
from srl_plugins.core.documents import Offsets
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.roles import ROLE_NAME, ROLE_RULE, arguments
from srl_plugins.core.sentence import Proposition, Span
from srl_plugins.formats.corpora.json_values import checked_text, extent_of, flag, typed, word_index
from srl_plugins.formats.raw_text import words_between


def to_proposition(
    verb: Any, field: str, length: int, offsets: Offsets | None, partial: bool
) -> Proposition:
    """`offsets` places the words, if they came from raw text."""
    typed(verb, dict, field)
    if verb.get("tags") is not None:
        spans = tagged_spans(verb["tags"], f"{field}.tags", length)
    else:
        spans = listed_spans(verb.get("arguments"), f"{field}.arguments", length, offsets)
    if verb.get("index") is None and verb.get("start_char") is not None:
        own = Span("V", *_by_characters(verb, field, offsets))
        if all(each.end < own.start or own.end < each.start for each in spans):
            spans = sorted([*spans, own], key=lambda span: span.start)
        verb = verb | {"index": own.start}
    # AllenNLP's own output has no index; its predicate is where the V span starts.
    index = verb.get("index")
    if index is None:
        index = next((span.start for span in spans if span.role == "V"), None)
    if index is None:
        raise InputError(f"{field} has neither an 'index' nor a V span to say where its verb is")
    predicate = word_index(index, f"{field}.index", length)
    if not any(span.role == "V" or span.start <= predicate <= span.end for span in spans):
        spans = sorted([*spans, Span("V", predicate, predicate)], key=lambda span: span.start)
    roleset = verb.get("roleset")
    if roleset is not None:
        checked_text(roleset, f"{field}.roleset")
    found = Proposition(predicate, tuple(spans), roleset, _heads(verb, spans, field, length))
    return replace(found, partial=flag(verb, "partial", partial))


def _by_characters(entry: dict[str, Any], field: str, offsets: Offsets | None) -> tuple[int, int]:
    if offsets is None:
        raise InputError(f"{field} counts characters, which needs 'sentence' and no 'words'")
    places = (typed(entry.get(key), int, f"{key} in {field}") for key in ("start_char", "end_char"))
    with located(field):
        return words_between(offsets, *places)


def _heads(
    verb: dict[str, Any], spans: list[Span], field: str, length: int
) -> tuple[Span, ...] | None:
    """If each of the spans' `arguments` has its `head`."""
    listed, heads = verb.get("arguments"), {}
    for each in listed if isinstance(listed, list) else ():
        if isinstance(each, dict) and each.get("head") is not None:
            heads[word_index(each["head"], f"{field}.arguments", length)] = each.get("role")
    found = [
        Span(role, at, at)
        for role, start, end in arguments(spans)
        for at in range(start, end + 1)
        if heads.get(at) == role
    ]
    return tuple(found) if found and len(found) == len(arguments(spans)) else None


def tagged_spans(tags: Any, field: str, length: int) -> list[Span]:
    if len(typed(tags, list, field)) != length:
        raise InputError(f"{field} has {len(tags)} tags, but there are {length} words")
    for tag in tags:
        if tag == "O":
            continue
        checked_text(tag, f"each of {field}")
        if not (tag[:2] in ("B-", "I-") and ROLE_NAME.fullmatch(tag[2:])):
            raise InputError(f"{field} has {tag!r:.60}, which is not O, B-ROLE or I-ROLE")
    return list(bio.to_spans(tags))


def listed_spans(
    listed: Any, field: str, length: int, offsets: Offsets | None = None
) -> list[Span]:
    spans = []
    for argument in typed(listed, list, field):
        role = checked_text(
            typed(argument, dict, f"each of {field}").get("role"), f"a role in {field}"
        )
        if not ROLE_NAME.fullmatch(role):
            raise InputError(f"{field} has {role!r:.60}, which is not a role's name. {ROLE_RULE}")
        if argument.get("start") is None and argument.get("start_char") is not None:
            extent = _by_characters(argument, field, offsets)
        else:
            extent = extent_of([argument.get("start"), argument.get("end")], field, length)
        spans.append(Span(role, *extent))
    spans.sort(key=lambda span: span.start)
    for left, right in pairwise(spans):
        if right.start <= left.end:
            raise InputError(f"{field} has {left.role} and {right.role} overlapping")
    return spans
