import math

import pytest
import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.core.frames import is_forbidden
from srl_plugins.core.roles import arguments
from srl_plugins.core.sentence import Span
from srl_plugins.decoders.parse_index import MOST_SURPRISE
from srl_plugins.modules.decoding.decoder import Decoder, ExactDecoder
from tests.decoders.brute_force import assert_best, score_paths
from tests.strategies import leaning_to, quick, tag_scores


def spans(decoder, scores):
    return scores.tag_set.decode(decoder(scores)[0].path)


@pytest.mark.parametrize("penalty", ["inf", 1.5, 0])
@quick
@given(scores=tag_scores(), unique=st.booleans())
def test_finds_the_best_path(penalty, scores, unique):
    decoded = ExactDecoder(penalty, unique, frame_penalty=0)(scores)
    assert_best(decoded, scores, syntax=penalty, unique=math.inf if unique else 0)


@quick
@given(scores=tag_scores(), data=st.data())
def test_finds_the_best_path_when_some_tags_never_beat_o(scores, data):
    """The search leaves a role out only if both of its tags are so."""
    scores.log_probs = scores.log_probs.detach()
    for tag in data.draw(st.sets(st.integers(1, len(scores.tag_set) - 1), min_size=1)):
        scores.log_probs[..., tag] = scores.log_probs[..., [0, tag]].amin(2) - 0.01
    decoded = ExactDecoder(0.2, frame_penalty=0)(scores)
    assert_best(decoded, scores, syntax=0.2, unique=math.inf)


def test_the_default_decoder_follows_the_parse_but_lets_the_verb_be():
    scores = leaning_to("B-A0 I-A0 I-A0 B-V I-V", parse_spans={(0, 1)})
    decoder = Decoder.from_params(Params({}))
    assert spans(decoder, scores) == (Span("A0", 0, 1), Span("V", 3, 4))


def test_spans_outside_the_sentence_are_ignored():
    scores = leaning_to("B-A0 I-A0 O", parse_spans={(0, 0), (-1, 1), (0, 9), (2, 1)})
    assert spans(ExactDecoder(), scores) == (Span("A0", 0, 0),)


def test_probabilities_of_zero_do_not_spoil_later_spans():
    scores = leaning_to("O O B-A0 I-A0")
    scores.log_probs = scores.log_probs.masked_fill(scores.log_probs < -1, -torch.inf)
    assert spans(ExactDecoder(), scores) == (Span("A0", 2, 3),)


def test_a_very_long_sentence_keeps_the_best_of_each_core_role():
    tagging = "B-ARG0 O B-ARG1 O " * 499 + "B-ARG0 I-ARG0 B-ARG1 I-ARG1"
    parse = {(word, word) for word in range(2000)} | {(1996, 1997), (1998, 1999)}
    found = spans(ExactDecoder(), leaning_to(tagging, parse_spans=parse))
    assert found == (Span("ARG0", 1996, 1997), Span("ARG1", 1998, 1999))


@pytest.mark.parametrize("penalty", [-1, "infinite", math.nan])
def test_a_bad_penalty_is_named(penalty):
    with pytest.raises(ConfigurationError, match="syntax_penalty must be"):
        ExactDecoder(syntax_penalty=penalty)


@quick
@given(scores=tag_scores(), weight=st.sampled_from([0, 0.5, 2]), frame=st.sampled_from([1, "inf"]))
def test_finds_the_best_path_with_predicted_spans_and_frames(scores, weight, frame):
    width = scores.log_probs.size(1)
    generator = torch.Generator().manual_seed(len(scores.owners))
    scores.span_logits = 4 * torch.randn(len(scores.sentences), width, width, generator=generator)
    surprises = torch.nn.functional.softplus(-scores.span_logits).clamp(max=MOST_SURPRISE)
    for row, result in enumerate(ExactDecoder(1.5, True, weight, frame, 0.7)(scores)):
        scored = score_paths(scores, row, unique=math.inf, syntax=1.5)
        for path in scored:
            for role, start, end in arguments(scores.tag_set.decode(path)):
                scored[path] -= 0.7
                if is_forbidden(role, scores.propositions[row].roleset, scores.frames):
                    scored[path] -= float(frame)
                if scores.parses[row] is None:
                    scored[path] -= weight * surprises[scores.owners[row], start, end].item()
        assert scored[tuple(result.path)] == pytest.approx(max(scored.values()), abs=1e-4)
