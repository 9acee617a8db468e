from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.labelling.excerpts import REACH, excerpt_groups
from tests.strategies import quick


@quick
@given(data=st.data(), length=st.integers(1, 1500))
def test_each_predicate_is_in_one_excerpt_with_its_context(data, length):
    predicates = data.draw(st.sets(st.integers(0, length - 1), max_size=40))
    parse = frozenset((at, min(at + 3, length - 1)) for at in predicates)
    words = tuple(map(str, range(length)))
    sentence = Sentence(words, tuple(map(Proposition, predicates)), parse_spans=parse)
    found = []
    for _, offset, part in (each for group in excerpt_groups([sentence]) for each in group):
        end = offset + len(part.words)
        assert part.words == words[offset:end] and len(part.words) <= 3 * REACH
        assert {(i + offset, j + offset) for i, j in part.parse_spans} == {
            (i, j) for i, j in parse if offset <= i and j < end
        }
        for at in (each.predicate + offset for each in part.propositions):
            assert offset <= max(0, at - REACH) and end > min(length - 1, at + REACH)
            found.append(at)
    assert sorted(found) == sorted(predicates)
