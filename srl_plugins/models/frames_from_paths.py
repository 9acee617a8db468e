"""Turns decoded tags into frames with confidences."""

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
        spans = scores.tag_set.decode(result.path)
        found = tuple(
            Argument(
                role,
                " ".join(words[start : end + 1]),
                start + offset,
                end + offset,
                _confidence(
                    log_probs[row, : len(words)], scores.tag_set.index[f"B-{role}"], start, end
                ),
                description=describe_role(role, proposition.roleset, scores.frames),
            )
            for role, start, end in arguments(spans)
        )
        moved = tuple(Span(role, start + offset, end + offset) for role, start, end in spans)
        at = proposition.predicate
        frames.append(
            Frame(words[at], at + offset, proposition.roleset, found, moved, result.notes)
        )
    return frames


def _confidence(log_probs: np.ndarray, begin: int, start: int, end: int) -> float:
    """The tagger's probability that the span opens at `start`, goes on, and stops at `end`."""
    inside = begin + 1
    probability = np.exp(log_probs[start, begin] + log_probs[start + 1 : end + 1, inside].sum())
    if end + 1 < len(log_probs):
        probability *= 1 - np.exp(log_probs[end + 1, inside])
    return round(float(probability), 3)
