from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.languages import predicate_kinds


def names(sentence):
    return [kind.name for kind in predicate_kinds(sentence)]


def test_kinds_follow_rolesets_and_parts_of_speech():
    rolesets = {1: "arrive.01", 2: "have.01", 3: "be.01", 4: "late.02"}
    sentence = Sentence(
        ("Her", "arrival", "has", "been", "late"),
        tuple(Proposition(index, roleset=roleset) for index, roleset in rolesets.items()),
        pos_tags=("PRP$", "NN", "VBZ", "VBN", "JJ"),
    )
    assert names(sentence) == ["NONE", "NOUN", "AUXILIARY", "VERB", "ADJECTIVE"]


def test_a_bare_predicate_is_a_verb():
    assert names(Sentence(("Al", "ran"), (Proposition(1),))) == ["NONE", "VERB"]
