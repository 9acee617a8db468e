import pytest

import srl_plugins
from srl_plugins.core.roles import is_verb
from srl_plugins.core.sentence import Span
from srl_plugins.decoders.decoder import ArrayDecoder, Decoded
from srl_plugins.formats.corpora.conll import propbank
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling.own_word import with_verb
from tests import tiny

WORDS = ["Ann", "bought", "a", "ki\0te", "yesterday", "."]


class OneArgument(ArrayDecoder):
    def __call__(self, scores):
        return [Decoded(scores.tag_set.encode([("ARG1", 0, 2)], n)) for n in scores.lengths]


@pytest.mark.parametrize("kind", ["archive", "exported"])
@pytest.mark.parametrize("decoder", ["viterbi", "exact", "astar", OneArgument()])
def test_any_word_that_is_given_as_a_predicate_gets_its_v(request, tmp_path, kind, decoder):
    labeller = srl_plugins.load(request.getfixturevalue(kind), decoder=decoder)
    result = labeller.label({"words": WORDS, "predicates": list(range(len(WORDS)))})
    assert all(each.tags[each.index][2:] == "V" for each in result.frames)
    (tmp_path / "a").write_text(propbank.write(result.to_sentence(), 0))
    (back,) = read_corpus(tmp_path / "a")
    assert [each.spans for each in back.propositions] == [each.spans for each in result.frames]


@pytest.mark.parametrize("kind", ["archive", "exported"])
@pytest.mark.parametrize("penalty", [20, 99, 999])
def test_words_driven_out_of_their_arguments_do_not_become_the_verb(request, kind, penalty):
    labeller = srl_plugins.load(request.getfixturevalue(kind), argument_penalty=penalty)
    for gold in read_corpus(tiny.SHORT):
        given = {"words": list(gold.words), "predicates": [p.predicate for p in gold.propositions]}
        for frame, wanted in zip(labeller.label(given).frames, gold.propositions, strict=True):
            verbs = [[s for s in each.spans if is_verb(s.role)] for each in (frame, wanted)]
            assert verbs[0] == verbs[1]


def test_a_verb_apart_from_the_predicate_is_dropped():
    spans = (Span("ARG0", 0, 0), Span("V", 1, 1), Span("V", 2, 3), Span("C-V", 5, 5))
    assert with_verb(spans, 2) == (spans[0], *spans[2:])
    assert with_verb(spans, 4) == (spans[0], Span("V", 4, 4), spans[3])
