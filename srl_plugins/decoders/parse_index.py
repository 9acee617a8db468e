"""Parse spans as arrays, for compiled decoders.

The spans that end at word `end` start at `starts[offsets[end] : offsets[end + 1]]`, in order.
"""

import numpy as np

from srl_plugins.core.sentence import Sentence
from srl_plugins.modules.tag_scores import TagScores


def index_parses(scores: TagScores) -> list[tuple[np.ndarray, np.ndarray]]:
    """`offsets` and `starts` for each row. A sentence with no parse has no spans."""
    indexed = {owner: _index(scores.sentences[owner]) for owner in set(scores.owners)}
    return [indexed[owner] for owner in scores.owners]


def _index(sentence: Sentence) -> tuple[np.ndarray, np.ndarray]:
    length = len(sentence.words)
    # Compiled code checks no bounds, so a span outside the sentence must not reach it.
    keys = [
        end * length + start
        for start, end in sentence.parse_spans or ()
        if 0 <= start <= end < length
    ]
    ends, starts = np.divmod(np.array(sorted(keys), np.int64), length)
    return ends.searchsorted(np.arange(length + 1)), starts
