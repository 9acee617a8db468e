import pytest

import srl_plugins
from srl_plugins.decoders.decoder import ArrayDecoder, Decoded
from srl_plugins.formats.corpora.conll import propbank
from srl_plugins.formats.corpus import read_corpus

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
