"""Scores factuality against people's judgements, which run from −3 (it did not happen) to 3."""

from collections.abc import Sequence

import numpy as np

# In the last column of CoNLL-U, a judged word has such as `Factuality=-2.25`.
JUDGEMENT_KEY = "Factuality"
SUREST = 3.0
# An event happened if it was judged this or more, and did not if minus this or less.
CLEAR = 1.5
_BINS = 10


def factuality_scores(found: Sequence[float], judged: Sequence[float]) -> dict[str, float]:
    """`false_yes` is the share of the events that did not happen whose factuality is over 0.5, and
    `false_no` that of those that did whose factuality is not.
    """
    values, gold = np.asarray(found, float), np.asarray(judged, float)
    happened, failed = gold >= CLEAR, gold <= -CLEAR
    bins = np.minimum(values * _BINS, _BINS - 1).astype(int)
    varies = len(values) > 1 and values.std() > 0 and gold.std() > 0
    return {
        "pearson": float(np.corrcoef(values, gold)[0, 1]) if varies else 0.0,
        "false_yes": _share(values[failed] > 0.5),
        "false_no": _share(values[happened] <= 0.5),
        "calibration_error": float(np.abs(np.bincount(bins, values - happened)).sum())
        / max(len(values), 1),
    }


def _share(marks: np.ndarray) -> float:
    return float(marks.mean()) if len(marks) else 0.0
