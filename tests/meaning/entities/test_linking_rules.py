"""The rules of linking, with trees and names given by hand, and a network that links nothing."""

import numpy as np
import pytest

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.entities import TYPES
from srl_plugins.core.sentence import Span
from srl_plugins.meaning.entities.candidates import find_candidates
from srl_plugins.meaning.entities.linker import Found
from srl_plugins.meaning.entities.mentions import Mentions
from srl_plugins.meaning.entities.trust import UNCALIBRATED
from srl_plugins.meaning.facts.reconcile.parse import Parse


class Unsure:
    pronouns = nouns = UNCALIBRATED

    def types(self, states):
        return np.full((len(states), len(TYPES)), 1 / len(TYPES))

    def links(self, states, pairs):
        return np.zeros(pairs.allowed.shape)


def parsed(text, *names):
    """Each word is `word/TAG/parent/relation`."""
    words, tags, parents, relations = zip(*(word.split("/") for word in text.split()), strict=True)
    tree = DependencyTree(tuple(map(int, parents)), relations, tags, ("_",) * len(words))
    return Annotation(words, tree=tree, names=tuple(Span(*name) for name in names))


def left(subject, kind="person"):
    """Returns `<subject> left`. What comes before a bar is no part of the name."""
    before, _, name = (part.split() for part in subject.rpartition("|"))
    head, verb = len(before), len(before) + len(name)
    role = "NOUN/{}/nmod:desc" if kind == "person" else "ADJ/{}/amod"
    words = [f"{word}/{role.format(head)}" for word in before]
    words += [f"{name[0]}/PROPN/{verb}/nsubj", *(f"{word}/PROPN/{head}/flat" for word in name[1:])]
    return parsed(" ".join([*words, "left/VERB/-1/root"]), (kind, head, verb - 1))


class Eager(Unsure):
    """It links each candidate to the one before."""

    def links(self, states, pairs):
        count, seen = pairs.allowed.shape
        return np.eye(count, seen, seen - count - 1)


def names(sentences, network=Unsure):
    mentions = Mentions("en")
    for sentence in sentences:
        candidates = find_candidates(Parse(sentence))
        sentence.candidates = Found(network(), candidates, np.zeros((len(candidates), 1)))
        mentions.add(sentence)
    mentions.flush()
    return [mention.name for sentence in sentences for mention in sentence.mentions]


@pytest.mark.parametrize(
    ("subjects", "wanted"),
    [
        ("Reed, Tom Reed", "Tom Reed, Tom Reed"),
        ("Tom Reed, Tom A. Reed, Reed", "Tom A. Reed, Tom A. Reed, Tom A. Reed"),
        ("President|Reed, President|Tom Reed", "Tom Reed, Tom Reed"),
        ("President|Reed, Ida Reed", "Reed, Ida Reed"),
        ("Reed, wife|Ida Reed", "Reed, Ida Reed"),
        # The bare surname is one of the first two, and never the third.
        ("Tom Reed, Ida Reed, Reed, Bo Reed", "Tom Reed, Ida Reed, Reed, Bo Reed"),
    ],
)
def test_a_part_of_a_name_joins_the_full_name_only_if_it_is_no_one_elses(subjects, wanted):
    assert names(list(map(left, subjects.split(", ")))) == wanted.split(", ")


@pytest.mark.parametrize(("between", "wanted"), [(0, "Reed"), (1, "Reed"), (2, "Tom Reed")])
def test_a_surname_stays_with_the_one_who_was_called_by_it(between, wanted):
    subjects = ["Tom Reed", "Reed", "Ida Reed", *["Ann Lee"] * between, "Reed"]
    assert names(list(map(left, subjects)))[-1] == wanted


def test_a_part_of_a_place_is_not_the_place():
    places = [left(place, "place") for place in ("Ghana", "northern|Ghana", "Ghana")]
    assert names(places) == ["Ghana", "northern Ghana", "Ghana"]


def test_an_office_that_the_parser_made_a_second_subject_is_the_person():
    text = "secretary/NOUN/3/nsubj Paul/PROPN/3/nsubj Hale/PROPN/1/flat left/VERB/-1/root"
    assert set(names([parsed(text, ("person", 1, 2))])) == {"Paul Hale"}


@pytest.mark.parametrize(
    ("text", "order"),
    [
        (
            "In/ADP/2/case her/PRON/2/nmod:poss book/NOUN/4/obl men/NOUN/4/nsubj err/VERB/-1/root",
            [2, 3, 1],
        ),
        (
            "If/SCONJ/2/mark he/PRON/2/nsubj wins/VERB/4/advcl she/PRON/4/nsubj pays/VERB/-1/root",
            [1, 3],
        ),
        ("Her/PRON/1/nmod:poss book/NOUN/2/nsubj names/VERB/-1/root doctors/NOUN/2/obj", [0, 1, 3]),
    ],
)
def test_a_pronoun_in_an_opening_phrase_is_linked_after_the_subject(text, order):
    assert [candidate.head for candidate in find_candidates(Parse(parsed(text)))] == order


@pytest.mark.parametrize(
    ("subject", "is_named"),
    [
        (lambda: left("Tom Reed"), True),
        (lambda: parsed("nurse/NOUN/1/nsubj left/VERB/-1/root"), True),
        (lambda: left("Norvex", "organization"), False),
        (lambda: parsed("police/NOUN/1/nsubj left/VERB/-1/root"), False),
    ],
)
def test_he_is_one_person_however_sure_the_network_is(subject, is_named):
    found = names([subject(), parsed("He/PRON/1/nsubj wept/VERB/-1/root")], Eager)
    assert found == found[:1] * (1 + is_named)


@pytest.mark.parametrize(
    ("full", "is_same"), [("Tarn Oil", True), ("Tarn Police", False), ("Tarn Arts Council", False)]
)
def test_a_bodys_first_word_is_short_for_it_unless_it_is_an_authority(full, is_same):
    for order in ((full, "Tarn"), ("Tarn", full)):
        assert len(set(names([left(name, "organization") for name in order]))) == 2 - is_same


@pytest.mark.parametrize(("kind", "wanted"), [("person", "Al Roe"), ("organization", "firm")])
def test_a_description_of_a_firm_is_not_of_a_person(kind, wanted):
    class Sure(Unsure):
        def types(self, states):
            return np.eye(len(TYPES))[[TYPES.index(kind)] * len(states)]

    text = "Al/PROPN/4/nsubj Roe/PROPN/0/flat ,/PUNCT/3/punct firm/NOUN/0/appos left/VERB/-1/root"
    assert names([parsed(text, ("person", 0, 1))], Sure) == ["Al Roe", wanted]
    # A name of one word may well be a firm's, whatever the names head says.
    text = "Roe/PROPN/3/nsubj ,/PUNCT/2/punct firm/NOUN/0/appos left/VERB/-1/root"
    assert names([parsed(text, ("person", 0, 0))], Sure) == ["Roe", "Roe"]


@pytest.mark.parametrize(
    ("marked", "wanted"),
    [
        ([("organization", 0, 1), ("place", 3, 3)], "Bank of the Gambia"),
        ([("organization", 0, 1)], "Bank"),
        ([("organization", 0, 0), ("place", 3, 3)], "Bank"),
    ],
)
def test_no_name_ends_in_a_joining_word(marked, wanted):
    text = "Bank/PROPN/4/nsubj of/ADP/3/case the/DET/3/det Gambia/PROPN/0/nmod left/VERB/-1/root"
    assert names([parsed(text, *marked)])[0] == wanted
