import random

import pytest

from srl_plugins.core.bio import to_spans
from srl_plugins.core.evaluation.scoring import Counts, Scorer, join_continuations
from srl_plugins.core.sentence import Proposition, Sentence, Span
from tests.core.evaluation.reference_scorer import reference_scores

ROLES = ("ARG0", "ARG1", "C-ARG0", "C-ARG1", "R-ARG0", "C-R-ARG0", "ARGM-TMP", "V", "C-V")
TAGS = ["O"] * 6 + [f"{prefix}-{role}" for role in ROLES for prefix in "BI"]


def sentence(spans_by_predicate, length=6):
    propositions = tuple(
        Proposition(predicate, tuple(Span(*span) for span in spans))
        for predicate, spans in spans_by_predicate.items()
    )
    return Sentence(("word",) * length, propositions, True)


def random_pair(rng):
    """A gold sentence, and a prediction with some tags changed and some predicates missed."""
    length = rng.randint(3, 12)
    gold, predicted = {}, {}
    for predicate in sorted(rng.sample(range(length), rng.randint(0, 3))):
        tags = rng.choices(TAGS, k=length)
        gold[predicate] = to_spans(tags)
        if rng.random() < 0.9:
            changed = [rng.choice(TAGS) if rng.random() < 0.2 else tag for tag in tags]
            predicted[predicate] = to_spans(changed)
    return sentence(gold, length), sentence(predicted, length)


@pytest.mark.parametrize("seed", range(3))
def test_it_equals_the_reference_overall_and_by_label(seed, tmp_path):
    rng = random.Random(seed)
    pairs = [random_pair(rng) for _ in range(300)]
    scorer = Scorer()
    for pair in pairs:
        scorer.add(*pair)
    ours = {"Overall": scorer.overall(), **scorer.by_label()}
    reference = reference_scores(*zip(*pairs, strict=True), tmp_path)
    assert ours.keys() == reference.keys()
    for label, counts in ours.items():
        correct, predicted, gold = counts
        row = (correct, predicted - correct, gold - correct, *counts.scores().values())
        assert row == pytest.approx(reference[label], abs=0.0051), label


def test_a_continuation_joins_the_latest_base_or_becomes_one():
    roles = ["C-ARG2", "ARG1", "ARG1", "V", "C-V", "C-ARG1"]
    assert join_continuations(Span(role, index, index) for index, role in enumerate(roles)) == {
        ("ARG2", ((0, 0),)),
        ("ARG1", ((1, 1),)),
        ("ARG1", ((2, 2), (5, 5))),
    }


def test_a_label_that_is_never_predicted_is_missed():
    scorer = Scorer()
    scorer.add(sentence({1: [("ARG0", 0, 0), ("ARGM-NEW", 2, 2)]}), sentence({1: [("ARG0", 0, 0)]}))
    assert scorer.by_label() == {"ARG0": (1, 1, 1), "ARGM-NEW": (0, 0, 1)}


def test_the_arguments_of_a_spurious_predicate_are_wrong():
    spans = [("ARG0", 0, 0)]
    assert Scorer().add(sentence({1: spans}), sentence({1: spans, 2: spans})) == (1, 2, 1)


def test_nothing_to_count_scores_zero():
    assert Counts(0, 0, 0).scores() == {"precision": 0, "recall": 0, "f1": 0}
