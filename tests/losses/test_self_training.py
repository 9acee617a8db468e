import math
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.losses.self_training import SelfTraining
from srl_plugins.modules.decoding.decoder import ExactDecoder
from tests.decoders.brute_force import score_paths
from tests.losses.checks import assert_mean_of
from tests.strategies import quick, tag_scores


@quick
@given(scores=tag_scores(), use_parse=st.booleans(), threshold=st.sampled_from([0, 0.3]))
def test_is_the_likelihood_of_the_teachers_best_path(scores, use_parse, threshold):
    teacher = scores.teacher = replace(scores, log_probs=scores.log_probs.detach().flip(2))
    terms = []
    for row in range(len(scores.propositions)):
        paths = score_paths(teacher, row, unique=math.inf, syntax=math.inf if use_parse else 0)
        terms += [
            -scores.log_probs[row, word, tag]
            for word, tag in enumerate(max(paths, key=paths.get))
            if teacher.log_probs[row, word, tag].exp() >= (threshold if tag else 0.5)
        ]
    loss = SelfTraining(ExactDecoder(frame_penalty=0), use_parse, threshold, 0.5)
    assert_mean_of(terms, loss(scores), scores)
