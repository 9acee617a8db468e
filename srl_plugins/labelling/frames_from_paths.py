"""Turns decoded tags into frames with confidences."""

import math
from collections.abc import Sequence

import numpy as np

from srl_plugins.core.frames import describe_role
from srl_plugins.core.results import Argument, Frame, changed
from srl_plugins.core.roles import arguments
from srl_plugins.core.sentence import Span
from srl_plugins.core.thematic import thematic_role
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.decoders.scores import Rows
from srl_plugins.labelling.own_word import with_verb
from srl_plugins.store.assets import Assets

# Changing these is quicker than making a frozen dataclass.
_ARGUMENT, _FRAME = Argument("", "", 0, 0, 0), Frame("", 0, None, (), ())


def to_frames(
    scores: Rows,
    decoded: Sequence[Decoded],
    offsets: Sequence[int],
    assets: Assets | None = None,
    chances: Sequence[Sequence[float] | None] | None = None,
) -> list[Frame]:
    """One frame a row. For each of `scores.sentences`, `offsets` says where it starts in its
    source, and `chances` how likely the source's words are predicates, if they were not given.
    """
    scores, assets = scores.arrays(), assets or Assets()
    index, calibration = scores.tag_set.index, assets.calibration
    frames = []
    for row, (proposition, result) in enumerate(zip(scores.propositions, decoded, strict=True)):
        owner, at, roleset = scores.owners[row], proposition.predicate, proposition.roleset
        words, offset = scores.sentences[owner].words, offsets[owner]
        log_probs, sure = scores.log_probs[row, : len(words)], 1.0
        if chances and (own := chances[owner]):
            sure = calibration.predicates(own[at + offset]) if calibration else own[at + offset]
        spans, found = with_verb(scores.tag_set.decode(result.path), at), []
        for role, start, end in arguments(spans):
            confidence = _probability(log_probs, index[f"B-{role}"], index[f"I-{role}"], start, end)
            if calibration:
                confidence = sure * calibration.arguments(confidence)
            found.append(
                changed(
                    _ARGUMENT,
                    role=role,
                    text=" ".join(words[start : end + 1]),
                    start=start + offset,
                    end=end + offset,
                    confidence=round(confidence, 3),
                    description=describe_role(role, roleset, scores.frames),
                    thematic_role=thematic_role(role, roleset, assets.thematic_roles),
                )
            )
        if offset:
            spans = tuple(Span(role, start + offset, end + offset) for role, start, end in spans)
        frames.append(
            changed(
                _FRAME,
                verb=words[at],
                index=at + offset,
                roleset=roleset,
                arguments=tuple(found),
                spans=spans,
                notes=result.notes,
                confidence=round(sure, 3),
            )
        )
    return frames


def _probability(log_probs: np.ndarray, begin: int, inside: int, start: int, end: int) -> float:
    """The tagger's probability that the span opens at `start`, goes on, and stops at `end`."""
    insides = log_probs[start + 1 : end + 2, inside].tolist()
    stops = 1 - math.exp(insides.pop()) if end + 1 < len(log_probs) else 1
    return math.exp(log_probs.item(start, begin) + sum(insides)) * stops
