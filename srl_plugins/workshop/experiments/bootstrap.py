"""The paired bootstrap over a corpus's sentences."""

from collections.abc import Sequence

import numpy as np

# For each seed and sentence: the correct, predicted and gold arguments.
SeedCounts = Sequence[Sequence[Sequence[int]]]


def _mean_f1(weights: np.ndarray, counts: SeedCounts) -> np.ndarray:
    """(samples,): F1 with each sentence counted as often as `weights` says, averaged over seeds."""
    totals = weights @ np.array(counts, float)
    return (200 * totals[:, :, 0] / np.maximum(totals[:, :, 1:].sum(2), 1)).mean(0)


def paired_gain(ours: SeedCounts, control: SeedCounts, samples: int = 1000) -> dict[str, float]:
    """The gain in mean F1, and its 95% interval. Both sides get the same resampled sentences."""
    size = len(ours[0])
    drawn = np.random.default_rng(0).multinomial(size, np.full(size, 1 / size), samples)
    weights = np.concatenate([np.ones((1, size)), drawn])
    gains = _mean_f1(weights, ours) - _mean_f1(weights, control)
    low, high = np.percentile(gains[1:], [2.5, 97.5])
    return {"gain": float(gains[0]), "low": float(low), "high": float(high)}
