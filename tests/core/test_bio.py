from hypothesis import given

from srl_plugins.core.bio import TagSet, to_spans, to_tags
from srl_plugins.core.sentence import Span
from tests.core.strategies import ROLES, quick, spans


def test_neighbours_of_one_role_stay_apart():
    neighbours = (Span("C-ARG1", 1, 2), Span("C-ARG1", 3, 3))
    tags = ["O", "B-C-ARG1", "I-C-ARG1", "B-C-ARG1", "O"]
    assert to_tags(neighbours, 5) == tags
    assert to_spans(tags) == neighbours


def test_an_inside_tag_that_continues_nothing_opens_a_span():
    assert to_spans(["I-A", "I-A", "O", "I-A", "I-B"]) == (("A", 0, 1), ("A", 3, 3), ("B", 4, 4))


@quick
@given(spans(0, 9))
def test_spans_survive_numbering(drawn):
    tag_set = TagSet(ROLES)
    assert tag_set.decode(tag_set.encode(drawn, 9)) == drawn


def test_numbering_and_an_unseen_role():
    tag_set = TagSet(["V", "ARG0"])
    assert len(tag_set) == 5
    assert tag_set.encode([Span("ARG0", 0, 1), Span("V", 2, 2), Span("NEW", 3, 4)], 5) == [
        3,
        4,
        1,
        0,
        0,
    ]
