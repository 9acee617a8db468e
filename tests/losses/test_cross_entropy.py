from hypothesis import given

from srl_plugins.core.bio import to_tags
from srl_plugins.losses.cross_entropy import CrossEntropy
from tests.losses.checks import assert_mean_of, probability
from tests.strategies import quick, tag_scores


@quick
@given(tag_scores())
def test_matches_its_definition(scores):
    terms = [
        -probability(scores, row, word, tag).log()
        for row, proposition in enumerate(scores.propositions)
        for word, tag in enumerate(to_tags(proposition.spans, scores.lengths[row]))
    ]
    assert_mean_of(terms, CrossEntropy()(scores), scores)
