from dataclasses import replace

import pytest

from srl_plugins.core import syntax
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Proposition, Sentence, Span

SPANS = (Span("ARG0", 0, 1), Span("ARGM-MOD", 2, 2), Span("V", 3, 3))
PHRASES = frozenset({(0, 1), (2, 3), (0, 3)})
SENTENCE = Sentence(("The", "ice", "may", "melt"), (Proposition(3, SPANS),), True, PHRASES)
WITH_WORDS = replace(SENTENCE, parse_spans=PHRASES | {(0, 0), (1, 1), (2, 2), (3, 3)})
NO_TREE = replace(SENTENCE, parse_spans=None)


def test_span_rules():
    assert syntax.apply_span_rule(SENTENCE, "phrases") == SENTENCE
    assert syntax.apply_span_rule(SENTENCE, "phrases_and_words") == WITH_WORDS
    assert syntax.apply_span_rule(NO_TREE, "phrases_and_words") == NO_TREE
    with pytest.raises(InputError, match="choose from phrases_and_words, phrases"):
        syntax.apply_span_rule(SENTENCE, "phrase")


def test_a_bare_modal_disagrees_with_phrases_alone():
    assert syntax.disagreement(SPANS, PHRASES) == 0.5
    assert syntax.disagreement(SPANS, WITH_WORDS.parse_spans) == 0


def test_disagreement_needs_a_parse_and_an_argument():
    assert syntax.disagreement(SPANS, None) is None
    assert syntax.disagreement([Span("V", 0, 0), Span("C-V", 2, 2)], PHRASES) is None


def test_the_oracle_drops_only_a_disagreeing_parse():
    assert syntax.drop_disagreeing_parse(SENTENCE) == NO_TREE
    assert syntax.drop_disagreeing_parse(WITH_WORDS) == WITH_WORDS


def test_noise_removes_spans_until_the_rate_is_met():
    *noisy, last = syntax.add_parse_noise([WITH_WORDS] * 50 + [NO_TREE], 0.2, seed=0)
    assert sum(syntax.count_disagreeing(SPANS, each.parse_spans)[0] for each in noisy) == 20
    assert all(each.parse_spans <= WITH_WORDS.parse_spans for each in noisy)
    assert any((2, 3) not in each.parse_spans for each in noisy), "it ignores the roles"
    assert last == NO_TREE


def test_noise_is_seeded():
    first, again, other = (
        syntax.add_parse_noise([WITH_WORDS] * 20, 0.2, seed) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_parses_that_are_noisy_enough_stay_whole():
    assert syntax.add_parse_noise([SENTENCE] * 5, 0.2, seed=0) == [SENTENCE] * 5
