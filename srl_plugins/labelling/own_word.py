"""Keeps `V` on each predicate's own word, and off the words that the tagger doubts."""

import math
from typing import Any

import numpy as np

from srl_plugins.core.sentence import Span

# Finite, since a difference of two scores must not be ∞ − ∞.
RULED_OUT = -1e4
# `V` and `C-V` pay no penalty in a decoder. So a word that is driven out of its argument would
# become part of the verb whenever that is a little likelier than `O`, however unlikely both are.
_LEAST_FOR_A_VERB = math.log(0.2)
_VERB_TAGS = ("B-V", "I-V", "B-C-V", "I-C-V")


def rule_out_other_roles(scores: Any) -> None:
    """In place, in either backend's scores, so that a decoder finds the best of what is left."""
    index = scores.tag_set.index
    if "B-V" not in index:
        return
    words = np.array([proposition.predicate for proposition in scores.propositions])
    rows, verbal = np.arange(len(words)), [index[tag] for tag in _VERB_TAGS if tag in index]
    # Indexing by a list makes a copy.
    on_predicate = scores.log_probs[rows[:, None], words[:, None], verbal[:2]]
    anywhere = scores.log_probs[:, :, verbal]
    anywhere[anywhere < _LEAST_FOR_A_VERB] = RULED_OUT
    scores.log_probs[:, :, verbal] = anywhere
    scores.log_probs[rows, words] = RULED_OUT
    scores.log_probs[rows[:, None], words[:, None], verbal[:2]] = on_predicate


def with_verb(spans: tuple[Span, ...], predicate: int) -> tuple[Span, ...]:
    """One `V`, which holds the predicate. An argument over the predicate is dropped."""
    verbs = [span for span in spans if span.role == "V"]
    if len(verbs) == 1 and verbs[0].start <= predicate <= verbs[0].end:
        return spans
    holding = (verb for verb in verbs if verb.start <= predicate <= verb.end)
    others = [span for span in spans if span.role != "V"]
    return (
        *(span for span in others if span.end < predicate),
        next(holding, Span("V", predicate, predicate)),
        *(span for span in others if span.start > predicate),
    )
