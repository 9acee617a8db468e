import random
from statistics import mean, quantiles

import pytest

from srl_plugins.core.evaluation.scoring import Counts
from srl_plugins.workshop.experiments.beam_coverage import BeamCoverage
from srl_plugins.workshop.experiments.bootstrap import paired_gain
from tests.strategies import leaning_to


def test_the_bootstrap_agrees_with_a_plain_loop():
    rng = random.Random(0)
    ours, control = (
        [[(rng.randint(low, 3), 3, 4) for _ in range(30)] for _ in range(2)] for low in (1, 0)
    )

    def gain(drawn):
        def f1(seed):
            return Counts(*(sum(seed[at][i] for at in drawn) for i in range(3))).scores()["f1"]

        return mean(map(f1, ours)) - mean(map(f1, control))

    cuts = quantiles([gain(rng.choices(range(30), k=30)) for _ in range(2000)], n=40)
    found = paired_gain(ours, control)
    assert found["gain"] == pytest.approx(gain(range(30)))
    assert (found["low"], found["high"]) == pytest.approx((cuts[0], cuts[-1]), abs=1.5)


def test_a_narrow_beam_misses_a_crossing_span():
    # Of the first row's two ARG1 spans, the less sure one crosses the second row's.
    scores = leaning_to("B-A1 I-A1 O B-A1 I-A1 O", "O O O O B-A0 I-A0", margin=6)
    logits = scores.log_probs.detach().clone()
    logits[0, 3, 0] = -2
    scores.log_probs = logits.log_softmax(2)
    coverage = BeamCoverage([1, 6])
    coverage(scores)
    assert {key for key, count in coverage.counts.items() if count} == {
        "crossing_spans",
        "missed_at_beam_1",
        "outside_beam_1",
    }


def test_no_beam_helps_when_both_crossing_spans_are_unsure():
    coverage = BeamCoverage([6])
    coverage(leaning_to("B-A1 I-A1 O", "O B-A0 I-A0", margin=0.5))
    assert coverage.counts == {
        "crossing_spans": 1,
        "missed_at_any_beam": 1,
        "missed_at_beam_6": 1,
        "outside_beam_6": 0,
    }
