import pytest
from hypothesis import given

from srl_plugins.losses.frame_roles import FrameRoles
from tests.losses.checks import assert_mean_of, best_spans, descend, floored_not, probability
from tests.strategies import FRAMES, leaning_to, quick, tag_scores


@quick
@given(tag_scores(max_words=6))
def test_matches_its_definition(scores):
    terms = []
    for row, proposition in enumerate(scores.propositions):
        allowed = FRAMES.get(proposition.roleset)
        costs = [
            -floored_not(probability(scores, row, word, tag)).log()
            for word in range(scores.lengths[row])
            for tag in scores.tag_set.tags
            if allowed and tag[-1].isdigit() and tag[-1] not in allowed
        ]
        terms.append(max(costs, default=0))
    assert_mean_of(terms, FrameRoles()(scores), scores)


@pytest.mark.parametrize("role", ["ARG0", "A0", "R-ARG2", "C-A2"])
def test_descent_removes_the_forbidden_role_and_no_other(role):
    scores = leaning_to(f"B-{role} I-{role} B-V B-ARG1", margin=4, roleset="fall.01")
    assert best_spans(scores)[0][0].role == role
    after = best_spans(descend(FrameRoles(), scores))[0]
    assert {span.role for span in after} == {"V", "ARG1"}
