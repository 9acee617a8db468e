import pytest
from hypothesis import given

from srl_plugins.losses.unique_roles import UniqueRoles
from tests.losses.checks import (
    assert_mean_of,
    best_spans,
    descend,
    floored_not,
    in_doubt,
    probability,
)
from tests.strategies import leaning_to, quick, tag_scores

TAGS = {f"B-{prefix}{digit}" for prefix in ("A", "ARG") for digit in range(6)}


@quick
@given(tag_scores(max_words=6))
def test_matches_its_definition(scores):
    terms = []
    for row, length in enumerate(scores.lengths):
        for tag in sorted(TAGS.intersection(scores.tag_set.tags)):
            begins = [probability(scores, row, word, tag) for word in range(length)]
            for word, begin in enumerate(begins):
                if others := begins[:word] + begins[word + 1 :]:
                    terms.append((begin.log() - min(map(floored_not, others)).log()).relu())
    assert_mean_of(terms, UniqueRoles()(scores), scores)


@pytest.mark.parametrize("role", ["ARG0", "A0"])
def test_descent_removes_the_repeat(role):
    scores = in_doubt(leaning_to(f"B-{role} B-V B-{role} O", margin=4), row=0, words=[2])
    before, after = best_spans(scores)[0], best_spans(descend(UniqueRoles(), scores))[0]
    assert [span.role for span in before] == [role, "V", role]
    assert after == before[:2]
