"""Turns decoded tags into frames with confidences."""

import math
from collections.abc import Sequence

import numpy as np

from srl_plugins.core.frames import describe_role
from srl_plugins.core.results import Argument, Frame
from srl_plugins.core.roles import arguments
from srl_plugins.core.sentence import Span
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.modules.tag_scores import TagScores


def to_frames(scores: TagScores, decoded: Sequence[Decoded], offsets: Sequence[int]) -> list[Frame]:
    """One frame a row. `offsets` says where each of `scores.sentences` starts in its source."""
    log_probs = scores.log_probs.detach().cpu().numpy()
    frames = []
    for row, (proposition, result) in enumerate(zip(scores.propositions, decoded, strict=True)):
        words, offset = scores.sentences[scores.owners[row]].words, offsets[scores.owners[row]]
        spans, found = scores.tag_set.decode(result.path), []
        for role, start, end in arguments(spans):
            text, begin = " ".join(words[start : end + 1]), scores.tag_set.index[f"B-{role}"]
            confidence = _confidence(log_probs[row, : len(words)], begin, start, end)
            meaning = describe_role(role, proposition.roleset, scores.frames)
            found.append(
                Argument(role, text, start + offset, end + offset, confidence, description=meaning)
            )
        if offset:
            spans = tuple(Span(role, start + offset, end + offset) for role, start, end in spans)
        at, roleset = proposition.predicate, proposition.roleset
        frames.append(Frame(words[at], at + offset, roleset, tuple(found), spans, result.notes))
    return frames


def _confidence(log_probs: np.ndarray, begin: int, start: int, end: int) -> float:
    """The tagger's probability that the span opens at `start`, goes on, and stops at `end`."""
    insides = log_probs[start + 1 : end + 2, begin + 1].tolist()
    stops = 1 - math.exp(insides.pop()) if end + 1 < len(log_probs) else 1
    return round(math.exp(log_probs.item(start, begin) + sum(insides)) * stops, 3)
