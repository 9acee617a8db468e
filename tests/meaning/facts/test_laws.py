"""The six laws of `docs/facts.md`, on random sentences whose trees are right."""

import random
import unicodedata
from dataclasses import replace

import pytest

from srl_plugins.labelling.discourse import Discourse
from srl_plugins.meaning.facts.reading import describe, facts_of
from srl_plugins.workshop import laws
from tests.frozen import label
from tests.meaning.facts.made import PAST, Node, annotation_of, clause, linked, mark

PRESENT = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"


def read(annotation):
    describe(annotation)
    discourse = Discourse()
    (done,) = discourse.add([annotation]) + discourse.close()
    return facts_of(done)


def drawn(seed, count=100):
    draw = random.Random(seed)
    return [clause(draw) for _ in range(count)]


@pytest.mark.parametrize("seed", range(3))
def test_facts_have_whole_phrases_and_all_that_changes_their_truth(seed):
    for annotation in map(annotation_of, drawn(seed)):
        facts = read(annotation)
        assert facts and not list(laws.breaches(annotation, facts)), " ".join(annotation.words)


@pytest.mark.parametrize(
    "spell",
    [lambda word: unicodedata.normalize("NFD", word), lambda word: word.replace("'", "’")],
)
def test_how_words_are_written_changes_no_fact(spell):
    for root in drawn(3):
        assert not laws.changed(read(annotation_of(root)), read(annotation_of(root, spell)))


def test_a_clause_about_something_else_changes_no_fact():
    for root in drawn(4):
        before = read(annotation_of(root))
        other = Node("fell", "VERB", "conj", PAST, lemma="fall")
        other.before = [mark(","), Node("and", "CCONJ", "cc"), Node("snow", "NOUN", "nsubj")]
        root.after.append(other)
        assert not laws.changed(before, read(annotation_of(root)))


def is_false(inner):
    opening = [Node("It", "PRON", "expl"), Node("is", "AUX", "cop", PRESENT)]
    return Node("false", "ADJ", before=opening, after=[linked(inner, "that", "csubj", None)])


def after_if(inner):
    opening = [linked(inner, "If"), mark(","), Node("Bo", "PROPN", "nsubj", role="ARG0")]
    return Node("left", "VERB", features=PAST, before=opening, lemma="leave")


def quoted(inner):
    inner.relation, inner.role = "ccomp", "ARG1"
    opening = [mark("“"), inner, mark(","), mark("”"), Node("Ann", "PROPN", "nsubj", role="ARG0")]
    return Node("said", "VERB", features=PAST, before=opening, lemma="say")


@pytest.mark.parametrize("embed", [is_false, after_if, quoted])
def test_an_embedded_statement_is_no_longer_asserted(embed):
    checked = 0
    for root in drawn(5):
        annotation = annotation_of(root)
        own = [fact for fact in read(annotation) if laws.is_main(annotation, fact)]
        after = read(annotation_of(embed(root)))
        for fact in (fact for fact in own if fact.stance == "asserted"):
            assert not laws.still_asserted(fact, after), fact.sentence
            checked += 1
    assert checked > 50


@pytest.mark.parametrize(
    ("word", "part", "broken"),
    [
        ("old", "subject", [1]),
        ("not", "relation", [3]),
        ("must", "relation", [3]),
        ("two", "object", [1, 3]),
        ("unless", "modifiers", [3]),
    ],
)
def test_the_checks_notice_a_word_that_is_left_out(word, part, broken):
    (result,) = label("The old firm must not sell two vans unless Bo agrees.").sentences
    fact, at = result.facts[0], result.words.index(word)
    kept = () if part == "modifiers" else tuple(set(fact.places[part]) - {at})
    damaged = replace(fact, places=fact.places | {part: kept, "negation": ()})
    assert not list(laws.breaches(result.annotation, [fact]))
    assert [breach.law for breach in laws.breaches(result.annotation, [damaged])] == broken


def test_the_checks_notice_a_stray_word_a_missing_fact_and_a_changed_one():
    (result,) = label("The old firm must not sell two vans unless Bo agrees.").sentences
    fact = result.facts[0]
    stray = replace(fact, places=fact.places | {"relation": (*fact.places["relation"], 9)})
    assert [breach.law for breach in laws.breaches(result.annotation, [stray])] == [2]
    assert [breach.law for breach in laws.breaches(result.annotation, [])] == [4]
    assert laws.changed([fact], [replace(fact, negated=False)]) == [fact]
    assert laws.still_asserted(fact, [replace(fact, stance="asserted")])
