"""The names head's tags, and the way from its scores, whichever backend gave them, to names."""

from collections.abc import Iterable

import numpy as np

from srl_plugins.core.entities import TYPES
from srl_plugins.core.sentence import Span

# Tag 0 is outside any name. Each type then has a tag that begins a name, and one that goes on.
TAG_COUNT = 1 + 2 * len(TYPES)
_OUTSIDE, _BEGINS, _GOES_ON = range(3)


def name_tags(names: Iterable[Span], length: int) -> list[int]:
    """Returns the tag of each word of a sentence that has these names."""
    tags = [0] * length
    for kind, start, end in names:
        begins = 1 + 2 * TYPES.index(kind)
        tags[start : end + 1] = [begins] + [begins + 1] * (end - start)
    return tags


def read_names(logits: np.ndarray) -> tuple[Span, ...]:
    """Returns the names of one sentence, from its (words, tags).

    The bounds are chosen first, whatever the type, and then all of a name's words choose its type.
    So doubt over whether `Bank of Ireland` is a place never cuts it in two.
    """
    odds = np.exp(logits - logits.max(1, keepdims=True))
    chances = odds / odds.sum(1, keepdims=True)
    typed = chances[:, 1:].reshape(len(logits), len(TYPES), 2)
    begins, goes_on = typed.sum(1).T
    places = np.where(chances[:, 0] >= 0.5, _OUTSIDE, np.where(begins > goes_on, _BEGINS, _GOES_ON))
    bounds: list[list[int]] = []
    for word in np.flatnonzero(places).tolist():
        if places[word] == _GOES_ON and bounds and bounds[-1][1] == word - 1:
            bounds[-1][1] = word
        else:
            bounds.append([word, word])
    return tuple(
        Span(TYPES[typed[start : end + 1].sum((0, 2)).argmax()], start, end)
        for start, end in bounds
    )
