"""Sets confidences beside whether they were right, to fit a calibration or to judge one."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.labelling.store.calibration import Calibration, fit_scaling
from srl_plugins.meaning.views.results import Result

# A confidence, and whether it was that of something right.
Outcomes = list[tuple[float, bool]]


def argument_outcomes(gold: Sequence[Sentence], results: Sequence[Result]) -> Outcomes:
    """An argument is right if gold has its role and its bounds, for the same predicate."""
    outcomes = []
    for sentence, result in zip(gold, results, strict=True):
        wanted = {
            (one.predicate, *span) for one in sentence.propositions or () for span in one.spans
        }
        outcomes += [
            (each.confidence, (frame.index, each.role, each.start, each.end) in wanted)
            for frame in result.frames
            for each in frame.arguments
        ]
    return outcomes


def predicate_outcomes(gold: Sequence[Sentence], results: Sequence[Result]) -> Outcomes:
    return [
        (frame.confidence, any(frame.index == one.predicate for one in sentence.propositions or ()))
        for sentence, result in zip(gold, results, strict=True)
        if sentence.all_predicates
        for frame in result.frames
    ]


def reliability_bins(outcomes: Outcomes, bins: int = 10) -> list[tuple[int, float, float]]:
    """For each bin of equal width that is not empty: its count, mean confidence and accuracy."""
    table = np.array(outcomes, float)
    places = np.minimum(table[:, 0] * bins, bins - 1).astype(int)
    parts = [table[places == place] for place in np.unique(places)]
    return [(len(part), float(part[:, 0].mean()), float(part[:, 1].mean())) for part in parts]


def calibration_error(outcomes: Outcomes, bins: int = 10) -> float:
    gaps = [count * abs(said - right) for count, said, right in reliability_bins(outcomes, bins)]
    return sum(gaps) / len(outcomes)


def fit_calibration(pipeline: Pipeline, gold: Sequence[Sentence]) -> Calibration:
    """`pipeline` has no calibration. It is given no parses."""
    if not all(each.labelled for each in gold):
        raise InputError("expected roles in every sentence, to calibrate on")
    given = pipeline.label([replace(each, parse_spans=None) for each in gold])
    found = pipeline.label([Sentence(each.words) for each in gold])
    both = argument_outcomes(gold, given), predicate_outcomes(gold, found)
    if not all(both):
        raise InputError("the model finds no argument or no predicate in it, to calibrate on")
    return Calibration(
        *(fit_scaling([said for said, _ in own], [right for _, right in own]) for own in both)
    )
