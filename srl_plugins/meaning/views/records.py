"""Writes an annotation as a line of JSON. `formats.saved` reads it back, whole."""

from collections.abc import Sequence
from typing import Any

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.annotation import Annotation
from srl_plugins.meaning.views.frames import Frame, frames_of, to_frame


def to_record(
    annotation: Annotation, frames: Sequence[Frame], least: float = 0.0, tags: bool = True
) -> dict[str, Any]:
    """`frames` are those that are shown, at the threshold `least`."""
    record = annotation.source.to_json()
    if annotation.text is not None:
        record["sentence"] = annotation.text
    record["words"] = list(annotation.words)
    record["verbs"] = [frame.to_json(annotation.words if tags else None) for frame in frames]
    if annotation.mentions is not None:
        record["mentions"] = [mention.to_json() for mention in annotation.mentions]
    if annotation.language != ENGLISH_CODE:
        record["language"] = annotation.language
    if annotation.tree:
        record["tree"] = annotation.tree.to_json()
    if rest := _rest(annotation, frames, least):
        record["context"] = rest
    return record


def _rest(annotation: Annotation, frames: Sequence[Frame], least: float) -> dict[str, Any]:
    """Returns what else the facts are made from. `verbs` has each frame that the view hid
    or cut.
    """
    whole = {frame.index: (len(frame.arguments), frame.parent) for frame in frames}
    years, *others = annotation.period
    rest: dict[str, Any] = {
        "min_confidence": least,
        "genre": annotation.genre,
        "period": any(annotation.period) and [list(years), *others],
        "quotes": list(map(list, annotation.quotes)),
        "verbs": [
            to_frame(annotation, found, found.meaning.parent).to_json(annotation.words)
            for found in annotation.predicates
            if whole.get(found.index) != (len(found.arguments), found.meaning.parent)
        ],
        "restatements": [
            to_record(restated, frames_of(restated), tags=False) | {"origins": list(origins)}
            for restated, origins in annotation.restatements
        ],
    }
    for verb in rest["verbs"]:
        del verb["description"]
    known: dict[str, Any] = {key: value for key, value in rest.items() if value}
    if annotation.names is not None:
        known["names"] = [[name.role, name.start, name.end] for name in annotation.names]
    if known.get("verbs") and annotation.shown is not None:
        known["shown"] = list(annotation.shown)
    return known
