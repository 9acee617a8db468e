from dataclasses import replace
from functools import cache, partial
from itertools import combinations, product

import pytest
import torch
from allennlp.common.checks import ConfigurationError
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.core.bio import to_tags
from srl_plugins.core.sentence import Span
from srl_plugins.losses.exclusive_overlap import ExclusiveOverlap, beam_losses
from tests.losses.checks import (
    assert_mean_of,
    best_spans,
    descend,
    floored_not,
    in_doubt,
    probability,
)
from tests.strategies import leaning_to, quick, tag_scores


def span_probability(p, row, role, start, end):
    begin, inside = f"B-{role}", f"I-{role}"
    return min(p(row, start, begin), p(row, end, inside), floored_not(p(row, end + 1, inside)))


def no_crossing(p, row, role, start, end):
    begin, inside = f"B-{role}", f"I-{role}"
    first = floored_not(min(p(row, end, begin), p(row, end + 1, inside)))
    second = max(
        p(row, start, begin),
        p(row, start, inside),
        floored_not(p(row, end, inside)),
        floored_not(p(row, end + 1, inside)),
    )
    return min(first, second)


def two_spans(first, second, margin=8.0):
    return leaning_to(*(" ".join(to_tags([span], 8)) for span in (first, second)), margin=margin)


@quick
@given(tag_scores(max_words=6, max_propositions=3), st.sampled_from([4, 1, 2, 50]))
def test_matches_its_definition(scores, beam_size):
    """Spans tie for the beam, so this checks the beam's P values and then takes its spans."""
    p = cache(partial(probability, scores))
    beam = beam_losses(scores, beam_size)
    entries = [
        (row, scores.tag_set.roles[role], start, end)
        for row, role, start, end in zip(*(column.tolist() for column in beam[:4]), strict=True)
    ]
    assert len(set(entries)) == len(entries)
    arguments = [role for role in scores.tag_set.roles if role not in ("V", "C-V")]
    pairs = list(product(range(len(scores.lengths)), arguments))
    assert {entry[:2] for entry in entries} <= set(pairs)
    for row, role in pairs:
        extents = combinations(range(scores.lengths[row]), 2)
        every = sorted(span_probability(p, row, role, *extent).item() for extent in extents)
        kept = [span_probability(p, *each).item() for each in entries if each[:2] == (row, role)]
        assert sorted(kept) == pytest.approx(every[-beam_size:], abs=1e-6)

    terms = []
    for row, role, start, end in entries:
        rivals = [
            no_crossing(p, *pair, start, end)
            for pair in pairs
            if pair != (row, role) and scores.owners[pair[0]] == scores.owners[row]
        ]
        ratio = span_probability(p, row, role, start, end) / min(rivals, default=1)
        terms.append(ratio.log().relu())
    assert beam.losses.tolist() == pytest.approx([term.item() for term in terms], abs=1e-3)
    assert_mean_of(terms, ExclusiveOverlap(beam_size)(scores), scores)


@pytest.mark.parametrize("rival", [Span("ARG1", 3, 6), Span("ARG0", 3, 6), Span("ARG1", 4, 6)])
def test_crossing_spans_give_a_large_loss_on_the_first(rival):
    scores = two_spans(Span("ARG0", 1, 4), rival)
    assert ExclusiveOverlap()(scores) > 3
    beam = beam_losses(scores, 4)
    assert [column[beam.losses.argmax()].item() for column in beam[:4]] == [0, 0, 1, 4]


@pytest.mark.parametrize("extent", [(2, 3), (1, 4), (1, 6), (0, 4), (0, 6), (5, 7)])
def test_nested_and_separate_spans_give_about_none(extent):
    assert ExclusiveOverlap()(two_spans(Span("A0", 1, 4), Span("A1", *extent))) < 0.01


@pytest.mark.parametrize("roles", [("V", "A1"), ("A1", "C-V")])
def test_verb_spans_take_no_part(roles):
    assert ExclusiveOverlap()(two_spans(Span(roles[0], 1, 4), Span(roles[1], 3, 6))) < 0.01


def test_spans_of_different_sentences_do_not_cross():
    scores = two_spans(Span("A0", 1, 4), Span("A1", 3, 6))
    apart = [replace(scores.sentences[0], propositions=(each,)) for each in scores.propositions]
    assert ExclusiveOverlap()(replace(scores, sentences=apart)) < 0.01


def test_descent_removes_the_crossing():
    def crosses(scores):
        spans = [span for row in best_spans(scores) for span in row]
        return any(a.start < b.start <= a.end < b.end for a, b in product(spans, repeat=2))

    scores = two_spans(Span("ARG0", 1, 4), Span("ARG1", 3, 6), margin=4)
    scores = in_doubt(scores, row=1, words=[5, 6])
    assert crosses(scores)
    assert not crosses(descend(ExclusiveOverlap(), scores))


def test_a_rival_past_the_floor_still_leaves_a_gradient_on_the_span():
    scores = two_spans(Span("A0", 1, 4), Span("A1", 3, 6), margin=40)
    loss = ExclusiveOverlap()(scores)
    assert loss.item() == pytest.approx(-torch.tensor(1e-6).log().item() / 2, abs=1e-3)
    assert torch.autograd.grad(loss, scores.log_probs)[0][0].sum() > 0


@pytest.mark.parametrize("beam_size", [0, 2.5])
def test_a_bad_beam_size_is_named(beam_size):
    with pytest.raises(ConfigurationError, match="exclusive_overlap: beam_size must be"):
        ExclusiveOverlap(beam_size)
