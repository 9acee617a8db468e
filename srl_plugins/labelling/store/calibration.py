"""Turns a model's own probabilities into ones that match how often it is right."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

# Results give three decimals, so a fit cannot tell apart what is nearer to 0 or 1.
_MARGIN = 5e-4
_NEWTON_STEPS = 50


def _features(probability: float) -> tuple[float, float, float]:
    probability = min(max(probability, _MARGIN), 1 - _MARGIN)
    return math.log(probability / (1 - probability)), 1.0, math.log(probability)


class Scaling(NamedTuple):
    """p becomes sigmoid(slope · logit(p) + shift + bend · log p): beta calibration."""

    slope: float
    shift: float
    bend: float = 0.0

    def __call__(self, probability: float) -> float:
        logit, _, log = _features(probability)
        return (1 + math.tanh((self.slope * logit + self.shift + self.bend * log) / 2)) / 2


class Calibration(NamedTuple):
    # For an argument, given that its predicate is one.
    arguments: Scaling
    predicates: Scaling


def fit_scaling(probabilities: Sequence[float], correct: Sequence[bool]) -> Scaling:
    """By maximum likelihood. Platt's softened targets keep it finite when all are right."""
    inputs = np.array(list(map(_features, probabilities)))
    right, wrong = sum(correct), len(correct) - sum(correct)
    targets = np.where(correct, (right + 1) / (right + 2), 1 / (wrong + 2))
    weights = np.zeros(3)
    for _ in range(_NEWTON_STEPS):
        fitted = (1 + np.tanh(inputs @ weights / 2)) / 2
        curvature = (inputs.T * fitted * (1 - fitted)) @ inputs + 1e-3 * np.eye(3)
        weights -= np.linalg.solve(curvature, inputs.T @ (fitted - targets))
    return Scaling(*weights.round(4).tolist())
