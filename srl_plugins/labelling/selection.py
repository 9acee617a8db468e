"""Ranks sentences by how much a model would learn from their labels.

A frame's doubt is the number of its arguments that the model expects to be wrong or missing. With a
tree, each argument that is no parse span adds 1. A sentence has the mean over its frames, since
labelling costs about the same for each frame.
"""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import mean
from typing import Any

import numpy as np

from srl_plugins.core.evaluation.held_out import sentence_key
from srl_plugins.core.roles import is_verb
from srl_plugins.core.sentence import Sentence
from srl_plugins.core.syntax import apply_span_rule, count_disagreeing
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.labelling.bulk.buffering import buffered
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.meaning.views.frames import Frame

# Sentences are near-duplicates if this share of the words in either is in both.
_ALIKE = 0.6


def doubts(pipeline: Pipeline, sentences: Iterable[Sentence]) -> Iterator[float]:
    """One a sentence; 0 if it has no frame. The model does not see the trees."""

    def decode(scores: Any) -> list[Decoded]:
        arrays = scores.arrays()
        tags = arrays.tag_set
        begins = [
            tag for tag, role in zip(tags.begins, tags.roles, strict=True) if not is_verb(role)
        ]
        noted = []
        for own, each in zip(arrays.log_probs, pipeline.decoder(scores), strict=True):
            outside = own[: len(each.path)][np.array(each.path) == 0]
            noted.append(Decoded(each.path, {"missing": float(np.exp(outside[:, begins]).sum())}))
        return noted

    noting = replace(pipeline, decoder=decode)
    for chunk in buffered(sentences, lambda each: len(each.words)):
        results = noting.label([replace(each, parse_spans=None, tree=None) for each in chunk])
        for sentence, result in zip(chunk, results, strict=True):
            parsed = apply_span_rule(sentence, pipeline.backend.span_rule)
            yield mean([_doubt(frame, parsed) for frame in result.frames] or [0.0])


def _doubt(frame: Frame, sentence: Sentence) -> float:
    doubt = frame.notes["missing"] + sum(1 - each.confidence for each in frame.arguments)
    if sentence.parse_spans is None:
        return doubt
    return doubt + count_disagreeing(frame.spans, sentence.parse_spans)[0]


def in_order_of_worth(
    sentences: Sequence[Sentence],
    doubted: Sequence[float],
    known: Iterable[Sentence] = (),
    seed: int = 0,
    shuffled: float = 0.25,
) -> Iterator[int]:
    """Indices, the most doubted first. None is nearly an earlier one, or one of the `known`.

    The first `shuffled` share comes in random order: the very hardest teach less than a spread.
    """
    order = sorted(range(len(sentences)), key=lambda at: -doubted[at])
    rng, first = random.Random(seed), math.ceil(shuffled * len(order))
    draws = [rng.random() for _ in order]
    order[:first] = sorted(order[:first], key=lambda at: -draws[at])
    taken = list(map(_word_set, known))
    for at in order:
        own = _word_set(sentences[at])
        if own and not any(len(own & other) >= _ALIKE * len(own | other) for other in taken):
            taken.append(own)
            yield at


def _word_set(sentence: Sentence) -> set[str]:
    return {sentence_key([word]) for word in sentence.words} - {""}
