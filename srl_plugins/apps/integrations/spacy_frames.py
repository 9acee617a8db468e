"""How a spaCy `Doc` holds its frames and its facts.

Each frame is the span group `doc.spans["srl_<index of its predicate>"]`, whose `attrs` say the
rest. `Doc.to_json` drops `attrs`, and `Doc.from_docs` also merges groups of one name. So the group
`doc.spans["srl"]` has every frame again, in spans alone: its predicate, then its arguments, with
their details as JSON in `kb_id_`. `doc._.frames` reads whichever is whole.

Facts are in the `attrs` of that group. They are too varied for `kb_id_`, which spaCy never frees.
"""

import json
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from spacy.tokens import Doc, Span, SpanGroup, Token
from spacy.tokens._dict_proxies import SpanGroups

from srl_plugins.core.errors import InputError
from srl_plugins.core.facts import Fact
from srl_plugins.meaning.views.frames import Frame

_ALL, _PREDICATE = "srl", "V"
_FRAME_NAME = re.compile(r"srl_\d+")
# A saved `Doc` has as many of these as its release knew, so a new one goes at the end.
_OF_FRAME = "roleset confidence kind negated modality factuality parent stance stance_cue".split()


class _FollowingGroups(SpanGroups):
    """spaCy cannot save or copy a span that a merging of tokens has left past the end."""

    def __iter__(self) -> Iterator[str]:
        _follow_tokens(self._ensure_doc())
        return super().__iter__()


def frames_of(doc: Doc) -> list[SpanGroup]:
    _follow_tokens(doc)
    groups = [group for name, group in doc.spans.items() if _FRAME_NAME.fullmatch(name)]
    if groups and all("predicate" in group.attrs for group in groups):
        return groups
    return _groups(doc)


def facts_of(doc: Doc) -> list[Fact]:
    if _ALL not in doc.spans:
        return []
    if (records := doc.spans[_ALL].attrs.get("facts")) is None:
        raise InputError("`Doc.from_docs` and JSON keep no facts. Run the component on it again")
    return [Fact(**record | {"modifiers": tuple(record["modifiers"])}) for record in records]


def set_frames(
    doc: Doc, frames: Iterable[tuple[Sequence[Token], Frame]], facts: Iterable[Fact] = ()
) -> None:
    """Each frame comes with the tokens that its indices count."""
    spans = []
    for tokens, frame in frames:
        at = tokens[frame.index].i
        # The parent is told by its distance in characters, which no merging of tokens changes.
        parent = None if frame.parent is None else tokens[frame.parent].idx - doc[at].idx
        details = [parent if key == "parent" else getattr(frame, key) for key in _OF_FRAME]
        spans.append(Span(doc, at, at + 1, _PREDICATE, kb_id=json.dumps(details)))
        for argument in frame.arguments:
            details = [argument.confidence, argument.description, argument.thematic_role]
            start, end = tokens[argument.start].i, tokens[argument.end].i + 1
            spans.append(Span(doc, start, end, argument.role, kb_id=json.dumps(details)))
    _store(doc, spans, {"facts": [fact.to_json() for fact in facts]})


def _store(doc: Doc, spans: list[Span], attrs: dict[str, Any]) -> None:
    # `doc.spans` cannot be assigned to.
    doc.spans.__class__ = _FollowingGroups
    for name in list(filter(_FRAME_NAME.fullmatch, doc.spans.data)):
        del doc.spans[name]
    places = [[span.start_char, span.end_char, span.label_, span.kb_id_] for span in spans]
    attrs = attrs | {"tokens": _tokens_sum(doc), "places": places}
    doc.spans[_ALL] = SpanGroup(doc, name=_ALL, attrs=attrs, spans=spans)
    for group in _groups(doc):
        # Two predicates may have become one token.
        while group.name in doc.spans:
            group.name = group.name.replace("_", "_0")
        doc.spans[group.name] = group


def _tokens_sum(doc: Doc) -> int:
    return zlib.crc32(doc.to_array("IDX").tobytes())


def _follow_tokens(doc: Doc) -> None:
    """spaCy leaves a group's token indices as they were when tokens are merged or split.

    Such a span may lie past the end, and then cannot even be read. So `attrs` has its characters.
    """
    attrs = doc.spans[_ALL].attrs if _ALL in doc.spans else {}
    if "tokens" in attrs and attrs["tokens"] != _tokens_sum(doc):
        moved = [doc.char_span(*place, alignment_mode="expand") for place in attrs["places"]]
        _store(doc, moved, attrs)


def _groups(doc: Doc) -> list[SpanGroup]:
    frames: list[list[Span]] = []
    for span in doc.spans.get(_ALL, ()):
        if span.label_ == _PREDICATE:
            frames.append([])
        frames[-1].append(span)
    return [_group(doc, predicate, arguments) for predicate, *arguments in frames]


def _group(doc: Doc, predicate: Span, arguments: list[Span]) -> SpanGroup:
    attrs = dict(zip(_OF_FRAME, json.loads(predicate.kb_id_), strict=False))
    attrs["predicate"] = predicate.start
    if attrs.get("parent") is not None:
        place = predicate.start_char + attrs["parent"]
        parent = doc.char_span(place, place + 1, alignment_mode="expand")
        attrs["parent"] = parent.start if parent else None
    details = [json.loads(argument.kb_id_) for argument in arguments]
    for at, key in enumerate(("confidences", "descriptions", "thematic_roles")):
        attrs[key] = [values[at] for values in details]
    spans = [Span(doc, argument.start, argument.end, argument.label_) for argument in arguments]
    return SpanGroup(doc, name=f"{_ALL}_{predicate.start}", attrs=attrs, spans=spans)
