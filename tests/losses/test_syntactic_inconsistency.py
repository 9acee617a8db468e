import pytest
import torch
from hypothesis import given

from srl_plugins.core.syntax import disagreement
from srl_plugins.losses.syntactic_inconsistency import SyntacticInconsistency
from tests.decoders.brute_force import score_paths
from tests.losses.checks import assert_mean_of, best_spans, descend, in_doubt
from tests.strategies import leaning_to, quick, tag_scores


@quick
@given(tag_scores())
def test_matches_its_definition(scores):
    terms = []
    for row, parse in enumerate(scores.parses):
        scored = score_paths(scores, row)
        path = max(scored, key=scored.get)
        spans = [span for span in scores.tag_set.decode(path) if span.role not in ("V", "C-V")]
        if spans and parse is not None:
            rate = sum((span.start, span.end) not in parse for span in spans) / len(spans)
            terms += [(2 * rate - 1) * scores.log_probs[row, i, tag] for i, tag in enumerate(path)]
    assert_mean_of(terms, SyntacticInconsistency()(scores), scores)


def test_descent_removes_the_disagreement():
    parse = frozenset({(0, 0), (1, 1), (2, 2), (3, 3), (0, 1)})
    scores = leaning_to("B-A0 I-A0 I-A0 B-V", margin=3, parse_spans=parse)
    scores = in_doubt(scores, row=0, words=[2])
    assert disagreement(best_spans(scores)[0], parse) == 1
    assert disagreement(best_spans(descend(SyntacticInconsistency(), scores))[0], parse) == 0


def test_centred_on_its_batch_it_learns_only_from_differences():
    loss, parse = SyntacticInconsistency(centred=True), {(0, 0)}
    assert loss(leaning_to("B-A0 O B-V", "B-A0 O B-V", margin=1, parse_spans=parse)) == 0
    scores = leaning_to("B-A0 O B-V", "B-A0 O B-V", "B-A0 I-A0 B-V", "O O B-V", parse_spans=parse)
    (slopes,) = torch.autograd.grad(loss(scores), scores.log_probs)
    # The signs are -1, -1 and 1, less their mean, and the last row has no argument to judge.
    assert (4 * slopes[:, 2].sum(1)).tolist() == pytest.approx([-2 / 3, -2 / 3, 4 / 3, 0])
