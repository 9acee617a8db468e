import torch
from hypothesis import given

from srl_plugins.core.roles import arguments
from srl_plugins.core.sentence import Span
from srl_plugins.losses.marginal import Marginal
from tests.decoders.brute_force import all_paths
from tests.losses.checks import assert_mean_of, best_spans, descend
from tests.strategies import leaning_to, quick, tag_scores


def twin(scores, row):
    length, parse = scores.lengths[row], scores.parses[row]
    groups = {"all": [], "some": [], "agree": []}
    for path, (counts, extents) in all_paths(scores.tag_set.tags, length).items():
        for name, holds in zip(
            groups, (True, extents, extents and {*extents} <= parse), strict=True
        ):
            if holds and not counts["bio"]:
                groups[name].append(path)
    if not groups["some"]:
        return 0
    every, some, agree = (
        scores.log_probs[row, torch.arange(length), torch.tensor(paths)].double().sum(1).exp().sum()
        for paths in groups.values()
    )
    return -(some / every).detach() * (agree / some).log()


@quick
@given(scores=tag_scores())
def test_equals_the_sum_over_every_tagging(scores):
    terms = [twin(scores, row) for row, parse in enumerate(scores.parses) if parse]
    assert_mean_of(terms, Marginal()(scores), scores)


def test_training_mends_an_argument_and_does_not_drop_it():
    scores = leaning_to("B-A0 I-A0 I-A0 B-V", margin=3, parse_spans={(0, 1)})
    assert arguments(best_spans(descend(Marginal(), scores))[0]) == [Span("A0", 0, 1)]
