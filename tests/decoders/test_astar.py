import pytest
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.modules.decoding.decoder import AStarDecoder, Decoder, ExactDecoder
from tests.decoders.brute_force import assert_best
from tests.strategies import leaning_to, quick, tag_scores

CONSTRAINTS = ("bio", "unique", "continuation", "reference", "syntax")


def astar(max_states=1_000_000, **penalties):
    """With the given penalties; otherwise BIO is strict and the rest are free."""
    penalties = {**dict.fromkeys(CONSTRAINTS, 0), "bio": "inf", **penalties}
    options = {f"{name}_penalty": value for name, value in penalties.items()}
    return Decoder.from_params(Params({"type": "astar", "max_states": max_states, **options}))


@pytest.mark.parametrize("values", [["inf"], [0.4, 1.5], [0, 0.7, "inf"]], ids=str)
@quick
@given(scores=tag_scores(), data=st.data())
def test_finds_the_best_path(values, scores, data):
    penalties = {name: data.draw(st.sampled_from(values)) for name in CONSTRAINTS}
    decoded = astar(**penalties)(scores)
    assert_best(decoded, scores, **penalties)
    assert all(result.notes == {"bound_hit": False} for result in decoded)


@quick
@given(
    tag_scores(max_words=12, role_sets=[("ARG0", "ARG1", "ARG2", "ARGA", "ARGM-TMP", "V")]),
    st.sampled_from(["inf", 1.0, 0]),
)
def test_agrees_with_the_exact_decoder_on_longer_sentences(scores, syntax):
    searched = astar(unique="inf", syntax=syntax)(scores)
    assert not any(result.notes["bound_hit"] for result in searched)
    exact = ExactDecoder(syntax, frame_penalty=0)(scores)
    assert [each.path for each in searched] == [each.path for each in exact]


def test_only_the_row_that_hits_the_bound_falls_back():
    scores = leaning_to("B-A0 O B-A0 I-A0 B-A0 O", "B-A0 O O B-V O O")
    hard, easy = astar(max_states=8, unique="inf")(scores)
    assert (hard.notes, easy.notes) == ({"bound_hit": True}, {"bound_hit": False})
    assert_best([hard, easy], scores, unique="inf")


def test_equal_states_are_merged():
    """Before the repeat come billions of prefixes, which all look better than any whole tagging."""
    scores = leaning_to("O " * 30 + "B-A0 B-V B-A0", margin=50)
    scores.log_probs = scores.log_probs.detach()
    scores.log_probs[0, :30, [0, 3, 4]] = -1.0986
    assert astar(max_states=2000, unique="inf")(scores)[0].notes == {"bound_hit": False}


@pytest.mark.parametrize("option", [*(f"{name}_penalty" for name in CONSTRAINTS), "max_states"])
@pytest.mark.parametrize("value", [-1, "many"])
def test_a_bad_option_is_named(option, value):
    with pytest.raises(ConfigurationError, match=f"{option} must be"):
        AStarDecoder(**{option: value})


def test_too_many_roles_to_track_is_a_clear_error():
    scores = leaning_to(" ".join(f"B-C-X{index}" for index in range(64)))
    with pytest.raises(ConfigurationError, match="can track 63 roles"):
        astar(continuation=1)(scores)
