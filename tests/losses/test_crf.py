import pytest
import torch
from allennlp.common.checks import ConfigurationError
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.losses.crf import ConditionalRandomField
from tests.decoders.brute_force import all_paths
from tests.losses.checks import assert_mean_of, descend
from tests.strategies import leaning_to, quick, tag_scores


def brute_force(scores):
    terms = []
    for row, length in enumerate(scores.lengths):
        listed = list(all_paths(scores.tag_set.tags, length))
        paths = torch.tensor(listed)
        totals = scores.log_probs[row, torch.arange(length), paths].double().sum(1)
        totals = totals + scores.transitions[paths[:, :-1], paths[:, 1:]].sum(1)
        gold = tuple(scores.tag_set.encode(scores.propositions[row].spans, length))
        terms.append(-totals.log_softmax(0)[listed.index(gold)])
    return terms


@quick
@given(tag_scores(transitions=st.just(True)))
def test_matches_a_sum_over_all_paths(scores):
    assert_mean_of(brute_force(scores), ConditionalRandomField()(scores), scores)


def test_training_puts_local_probability_on_the_opening_tag_for_the_rule_losses():
    scores = leaning_to("O B-A0 I-A0", margin=0)
    scores.transitions = torch.zeros(3, 3)
    with torch.no_grad():
        scores.log_probs[0, 1, 2] += 3
    assert descend(ConditionalRandomField(), scores).log_probs[0, 1, 1].exp() > 0.9


def test_mixed_precision_changes_nothing():
    scores = leaning_to("B-A0 I-A0 B-V O", margin=1)
    scores.transitions = torch.linspace(-1, 1, 25).view(5, 5)
    with torch.autocast("cpu"):
        mixed = ConditionalRandomField()(scores)
    assert mixed == ConditionalRandomField()(scores)


def test_missing_transitions_are_a_clear_error():
    with pytest.raises(ConfigurationError, match="no CRF transitions"):
        ConditionalRandomField()(leaning_to("B-V"))
