"""How a spaCy `Doc` holds its frames.

Each frame is the span group `doc.spans["srl_<index of its predicate>"]`, whose `attrs` say the
rest. `Doc.to_json` drops `attrs`, and `Doc.from_docs` also merges groups of one name. So the group
`doc.spans["srl"]` has every frame again, in spans alone: its predicate, then its arguments, with
their details as JSON in `kb_id_`. `doc._.frames` reads whichever is whole.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from spacy.tokens import Doc, Span, SpanGroup, Token

from srl_plugins.core.results import Frame

_ALL, _PREFIX, _PREDICATE = "srl", "srl_", "V"


def frames_of(doc: Doc) -> list[SpanGroup]:
    groups = [group for name, group in doc.spans.items() if name.startswith(_PREFIX)]
    if groups and all("predicate" in group.attrs for group in groups):
        return groups
    return _groups(doc)


def set_frames(doc: Doc, frames: Iterable[tuple[Sequence[Token], Frame]]) -> None:
    """Each frame comes with the tokens that its indices count."""
    for name in [name for name in doc.spans if name.startswith(_PREFIX)]:
        del doc.spans[name]
    spans = []
    for tokens, frame in frames:
        at = tokens[frame.index].i
        spans.append(
            Span(doc, at, at + 1, _PREDICATE, kb_id=json.dumps([frame.roleset, frame.confidence]))
        )
        for each in frame.arguments:
            details = json.dumps([each.confidence, each.description, each.thematic_role])
            spans.append(
                Span(doc, tokens[each.start].i, tokens[each.end].i + 1, each.role, kb_id=details)
            )
    doc.spans[_ALL] = spans
    for group in _groups(doc):
        doc.spans[group.name] = group


def _groups(doc: Doc) -> list[SpanGroup]:
    frames: list[list[Span]] = []
    for span in doc.spans.get(_ALL, ()):
        if span.label_ == _PREDICATE:
            frames.append([])
        frames[-1].append(span)
    return [_group(doc, predicate, arguments) for predicate, *arguments in frames]


def _group(doc: Doc, predicate: Span, arguments: list[Span]) -> SpanGroup:
    roleset, confidence = json.loads(predicate.kb_id_)
    details = [json.loads(each.kb_id_) for each in arguments]
    attrs: dict[str, Any] = {
        "predicate": predicate.start,
        "roleset": roleset,
        "confidence": confidence,
    }
    for at, key in enumerate(("confidences", "descriptions", "thematic_roles")):
        attrs[key] = [each[at] for each in details]
    spans = [Span(doc, each.start, each.end, each.label_) for each in arguments]
    return SpanGroup(doc, name=f"{_PREFIX}{predicate.start}", attrs=attrs, spans=spans)
