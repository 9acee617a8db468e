"""The rules alone, on trees and frames that are typed out, so that no model's slip hides
a fault.
"""

import pytest

from srl_plugins.core.annotation import Annotation, Predicate, Role
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.sentence import Span
from srl_plugins.meaning.facts.reading import describe, facts_of

_FINITE = "Mood=Ind|Tense=Past|VerbForm=Fin"


def facts(rows, frames, parsed=True):
    """A row is `word/TAG/parent/relation`. A frame is `(index, roleset): {role: extent}`."""
    words, tags, parents, relations = zip(*(row.split("/") for row in rows.split()), strict=True)
    features = tuple({"VERB": _FINITE, "AUX": "VerbForm=Fin"}.get(tag, "_") for tag in tags)
    features = tuple(
        "VerbForm=Ger" if word.endswith("ing") else feature
        for word, feature in zip(words, features, strict=True)
    )
    tree = DependencyTree(tuple(map(int, parents)), relations, tags, features)
    predicates = []
    for (index, roleset), roles in frames.items():
        arguments = tuple(Role(name, *extent, 1.0) for name, extent in roles.items())
        spans = sorted(
            [Span("V", index, index), *(Span(*role[:3]) for role in arguments)],
            key=lambda span: span.start,
        )
        predicates.append(Predicate(index, roleset, arguments, tuple(spans), kind="verb"))
    annotation = Annotation(words, tree=tree if parsed else None, predicates=predicates)
    describe(annotation)
    return {fact.relation: fact for fact in facts_of(annotation)}


@pytest.mark.parametrize(
    ("verb", "roleset", "stance"),
    [
        ("said", "say.01", "reported"),
        ("denied", "deny.01", "denied"),
        ("knew", "know.01", "asserted"),
        ("hoped", "hope.01", "supposed"),
        ("glorped", None, "reported"),
    ],
)
def test_a_verb_sets_its_clauses_stance_and_an_unknown_one_never_asserts(verb, roleset, stance):
    rows = (
        f"Al/PROPN/1/nsubj {verb}/VERB/-1/root that/SCONJ/4/mark Bo/PROPN/4/nsubj left/VERB/1/ccomp"
    )
    frames = {(1, roleset): {"ARG0": (0, 0), "ARG1": (2, 4)}, (4, "leave.11"): {"ARG0": (3, 3)}}
    found = facts(rows, frames)["left"].stance
    assert found == stance or (roleset is None and found != "asserted")


def test_a_condition_is_not_asserted_though_the_tree_makes_it_the_main_clause():
    rows = "If/SCONJ/2/mark Al/PROPN/2/nsubj left/VERB/-1/root ,/PUNCT/5/punct Bo/PROPN/5/nsubj"
    rows += " wept/VERB/2/parataxis"
    found = facts(rows, {(2, "leave.11"): {"ARG0": (1, 1)}, (5, "weep.01"): {"ARG0": (4, 4)}})
    assert [fact.stance for fact in found.values()] == ["supposed", "supposed"]


def test_a_clause_is_not_asserted_where_the_tree_and_the_frames_disagree():
    rows = "Al/PROPN/1/nsubj denied/VERB/-1/root Bo/PROPN/3/nsubj left/VERB/1/conj"
    frames = {(1, "deny.01"): {"ARG0": (0, 0), "ARG1": (2, 3)}, (3, "leave.11"): {"ARG0": (2, 2)}}
    assert facts(rows, frames)["left"].stance != "asserted"


@pytest.mark.parametrize("parsed", [True, False])
def test_negation_and_modality_need_no_parser(parsed):
    rows = "Al/PROPN/3/nsubj must/AUX/3/aux not/PART/3/advmod sell/VERB/-1/root it/PRON/3/obj"
    roles = {"ARG0": (0, 0), "ARGM-MOD": (1, 1), "ARGM-NEG": (2, 2), "ARG1": (4, 4)}
    (fact,) = facts(rows, {(3, "sell.01"): roles}, parsed).values()
    assert (fact.subject, fact.relation, fact.object) == ("Al", "must not sell", "it")
    assert (fact.negated, fact.modality, fact.norm) == (True, "obligation", "ban")


def test_a_subject_and_a_negator_reach_the_verb_from_wherever_they_hang():
    rows = "Al/PROPN/1/nsubj did/AUX/6/aux not/PART/5/advmod at/ADP/5/case any/DET/5/det"
    rows += " time/NOUN/6/obl leave/VERB/-1/root"
    (fact,) = facts(rows, {(6, "leave.11"): {}}).values()
    assert (fact.subject, fact.negated) == ("Al", True)


def test_what_follows_an_item_with_no_verb_is_not_said_of_the_subject():
    rows = "Al/PROPN/1/nsubj left/VERB/-1/root in/ADP/3/case May/PROPN/1/obl ,/PUNCT/5/punct"
    rows += " Bo/PROPN/1/conj in/ADP/7/case June/PROPN/1/obl"
    (fact,) = facts(rows, {(1, "leave.11"): {"ARG0": (0, 0), "ARGM-TMP": (2, 3)}}).values()
    assert (fact.relation, fact.object, fact.modifiers) == ("left in", "May", ())


def test_a_gerund_takes_no_modal_though_the_tree_lists_it_under_one():
    rows = "Al/PROPN/2/nsubj will/AUX/2/aux work/VERB/-1/root and/CCONJ/4/cc paying/VERB/2/conj"
    frames = {(2, "work.01"): {"ARG0": (0, 0)}, (4, "pay.01"): {"ARG0": (0, 0)}}
    assert list(facts(rows, frames)) == ["will work"]
