"""Batches of sentences of like length, so that little time goes on padding."""

import random
from collections.abc import Sequence

from srl_plugins.core.sentence import Sentence


def size(sentence: Sentence) -> int:
    """A rough count of wordpieces: a web address is one word, and dozens of pieces."""
    return 2 + sum(1 if len(word) < 12 else len(word) // 3 for word in sentence.words)


def make_batches(sizes: Sequence[int], count: int, rng: random.Random | None) -> list[list[int]]:
    """Deal the indices into `count` batches of about equal total size. None is empty, so there are
    fewer batches if there are fewer indices. With `rng`, their members and order vary.
    """
    keys = [each * rng.uniform(0.85, 1.15) if rng else each for each in sizes]
    order = sorted(range(len(sizes)), key=keys.__getitem__)
    remaining = sum(sizes)
    batches = []
    for left in range(min(count, len(sizes)), 0, -1):
        budget, total, batch = remaining / left, 0, []
        while len(order) >= left and total < budget:
            batch.append(order.pop())
            total += sizes[batch[-1]]
        remaining -= total
        batches.append(batch)
    if rng:
        rng.shuffle(batches)
    return batches
