"""Splits a labelled corpus into a labelled set and an unlabelled one."""

import logging
import random
from collections.abc import Sequence
from itertools import islice

from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.held_out import sentence_key
from srl_plugins.core.sentence import Sentence

logger = logging.getLogger(__name__)


def split_corpus(
    sentences: Sequence[Sentence], fraction: float, multiple: float, seed: int
) -> list[Sentence]:
    """A seeded `fraction` of the sentences, then `multiple` times as many others, without labels.

    Both come from one shuffle, so the labelled set does not depend on `multiple`, and a smaller
    fraction is part of a larger one. Each keeps the corpus's order. A sentence that repeats a
    labelled one is not among the others.
    """
    if not 0 < fraction <= 1:
        raise InputError(f"the labelled fraction must be above 0 and at most 1, not {fraction}")
    if multiple < 0:
        raise InputError(f"the unlabelled multiple must not be negative, but is {multiple}")
    order = list(range(len(sentences)))
    random.Random(seed).shuffle(order)
    count = max(1, round(fraction * len(order)))
    wanted = round(multiple * count)
    labelled = order[:count]
    known = {sentence_key(sentences[index].words) for index in labelled}
    others = (at for at in order[count:] if sentence_key(sentences[at].words) not in known)
    unlabelled = list(islice(others, wanted))
    if len(unlabelled) < wanted:
        logger.warning(
            "Only %d sentences remain beside the %d labelled ones: %g× is capped at %.1f×",
            *(len(unlabelled), count, multiple, len(unlabelled) / count),
        )
    return [sentences[index] for index in sorted(labelled)] + [
        sentences[index].without_labels() for index in sorted(unlabelled)
    ]
