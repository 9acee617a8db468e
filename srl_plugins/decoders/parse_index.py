"""Parse spans as arrays, for the decoders."""

from typing import NamedTuple

import numpy as np

from srl_plugins.core.sentence import Sentence
from srl_plugins.decoders.scores import Rows, Scores

# −log p of a predicted span is capped here. The spans at the cap, which are most, are not listed.
MOST_SURPRISE = 5.0
_LEAST_LOGIT = float(-np.log(np.expm1(MOST_SURPRISE)))


class ParseIndex(NamedTuple):
    """The spans that end at word `end` start at `starts[offsets[end] : offsets[end + 1]]`, in
    order. `surprises` has −log p for each, which is 0 in a given parse.
    """

    offsets: np.ndarray
    starts: np.ndarray
    surprises: np.ndarray


def span_costs(scores: Scores, weight: float) -> np.ndarray:
    """(sentences, ends, starts): 0 for a span of a given parse; with no parse, `weight` times the
    surprise of a predicted span; and ∞ for any other span.
    """
    width = scores.log_probs.shape[1]
    costs = np.full((len(scores.sentences), width, width), np.inf)
    if weight and scores.span_logits is not None:
        logits = scores.span_logits[:, :width, :width].transpose(0, 2, 1)
        listed = logits > _LEAST_LOGIT
        costs[listed] = weight * np.logaddexp(0, -logits[listed], dtype=np.float64)
    for owner, sentence in enumerate(scores.sentences):
        if sentence.parse_spans is not None:
            costs[owner], length = np.inf, min(len(sentence.words), width)
            for start, end in sentence.parse_spans:
                if 0 <= start <= end < length:
                    costs[owner, end, start] = 0
    return costs


def index_parses(scores: Rows, predicted: bool = False) -> list[ParseIndex]:
    """One index a row. A sentence with no parse has no spans, or else the `predicted` ones."""
    logits = scores.arrays().span_logits if predicted else None
    indexed = {}
    for owner in set(scores.owners):
        sentence = scores.sentences[owner]
        length = len(sentence.words)
        if sentence.parse_spans is None and logits is not None:
            indexed[owner] = _predicted(logits[owner, :length, :length])
        else:
            indexed[owner] = _given(sentence)
    return [indexed[owner] for owner in scores.owners]


def _given(sentence: Sentence) -> ParseIndex:
    length = len(sentence.words)
    # Compiled code checks no bounds, so a span outside the sentence must not reach it.
    keys = [
        end * length + start
        for start, end in sentence.parse_spans or ()
        if 0 <= start <= end < length
    ]
    ends, starts = np.divmod(np.array(sorted(keys), np.int64), length)
    return ParseIndex(ends.searchsorted(np.arange(length + 1)), starts, np.zeros(len(starts)))


def _predicted(logits: np.ndarray) -> ParseIndex:
    ends, starts = (logits.T > _LEAST_LOGIT).nonzero()
    ends, starts = ends[starts <= ends], starts[starts <= ends]
    surprises = np.logaddexp(0, -logits[starts, ends], dtype=np.float64)
    return ParseIndex(ends.searchsorted(np.arange(len(logits) + 1)), starts, surprises)
