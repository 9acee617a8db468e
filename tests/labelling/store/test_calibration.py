import random

import pytest

from srl_plugins.labelling.store.calibration import Scaling, fit_scaling
from srl_plugins.workshop.export.reliability import calibration_error


def test_a_fit_finds_the_scaling_that_made_the_outcomes():
    rng, true = random.Random(0), Scaling(0.6, -0.4, -0.2)
    said = [rng.random() ** 0.3 for _ in range(20_000)]
    right = [rng.random() < true(each) for each in said]
    fitted = fit_scaling(said, right)
    assert all(abs(fitted(each) - true(each)) < 0.02 for each in (0.4, 0.6, 0.8, 0.95))
    before = calibration_error(list(zip(said, right, strict=True)))
    assert calibration_error(list(zip(map(fitted, said), right, strict=True))) < 0.02 < 0.1 < before


@pytest.mark.parametrize("right", [True, False])
def test_a_fit_on_one_outcome_stays_short_of_certainty(right):
    assert 0.5 < abs(fit_scaling([1.0] * 8, [right] * 8)(1.0) - (not right)) < 0.95


def test_the_error_weighs_each_bins_gap_by_its_count():
    outcomes = [(1.0, True), (0.9, False), (0.95, True), (0.25, True)]
    assert calibration_error(outcomes) == pytest.approx((3 * (0.95 - 2 / 3) + 0.75) / 4)
