"""With the ready model's trees and links, and the names given by hand, as a names head gives them.
Where a test takes `way`, it also runs with no names, as for a model that has no such head.
"""

import pytest

from srl_plugins.core.sentence import Span
from srl_plugins.labelling import steps
from srl_plugins.meaning.entities.candidates import find_candidates
from srl_plugins.meaning.entities.names import AHEAD

NAMES = {
    "person": "Maurice Greene, Greene, Ian Cole, Paul Hale, Tom Reed, Hale, Reed, Edward Grey, "
    "Robert, Bill Ford, Ann Lee, Bo Lee, Lee, President Ida Moss",
    "organization": "Norvex Oil, Norvex, Talco, Ford, Leeds United",
    "place": "Kent, Leeds",
    "other": "French, World Cup",
}
BOTH = pytest.mark.parametrize("way", ["head", "tree"])


def names_in(words):
    known = [(name.split(), kind) for kind, names in NAMES.items() for name in names.split(", ")]
    found = []
    for start in range(len(words)):
        fits = [
            (len(name), kind) for name, kind in known if list(words[start:][: len(name)]) == name
        ]
        if fits and not (found and found[-1].end >= start):
            found.append(Span(max(fits)[1], start, start + max(fits)[0] - 1))
    return tuple(found)


@pytest.fixture
def way():
    return "head"


@pytest.fixture
def label(english, way, monkeypatch):
    def find(parse):
        parse.annotation.names = names_in(parse.words) if way == "head" else None
        return find_candidates(parse)

    monkeypatch.setattr(steps, "find_candidates", find)
    return english.label


def named(result):
    return [(entity.name, entity.type) for entity in result.entities if entity.proper]


def name_of(result, text):
    return {mention.text: mention.name for mention in result.mentions}.get(text)


@BOTH
def test_a_surname_in_a_headline_has_the_full_name_that_follows(label):
    result = label(
        "Greene sets sights on title\n\nMaurice Greene aims to win. Greene said he was fit. "
        "Mr Greene thanked his coach."
    )
    assert named(result) == [("Maurice Greene", "person")]
    assert result.mentions[0].name == result.facts[0].subject_name == "Maurice Greene"


@pytest.mark.parametrize(("between", "wanted"), [(AHEAD - 1, "Tom Reed"), (AHEAD, "Reed")])
def test_the_full_name_is_looked_for_only_a_short_way_ahead(label, between, wanted):
    result = label("Reed won the race. " + "The sun shone. " * between + "Tom Reed smiled.")
    assert result.mentions[0].name == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Norvex has agreed to merge with Talco.", "Norvex organization, Talco organization"),
        ("Norvex buys port\n\nNorvex Oil bought it. Norvex grew.", "Norvex Oil organization"),
        ("Ford recalled the vans. Bill Ford resigned.", "Ford organization, Bill Ford person"),
        ("Leeds United won. Fans met in Leeds.", "Leeds United organization, Leeds place"),
        ("Talco, Inc. won the French bid.", "Talco, Inc. organization"),
        ("President Ida Moss saw the World Cup.", "Ida Moss person, World Cup other"),
        ("The Prime Minister met the Secretary of State.", ""),
    ],
)
def test_names_and_types_are_the_heads(label, text, wanted):
    assert ", ".join(map(" ".join, named(label(text)))) == wanted


@BOTH
@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Shadow transport secretary Paul Hale said the plan was late.", "Paul Hale"),
        ("Edward Grey, Earl of Kent, sold it.", "Edward Grey"),
        ("Robert “Lucky” Hale sold it.", "Robert “Lucky” Hale"),
        ("Prime Minister Ann Lee sold it.", "Ann Lee"),
    ],
)
def test_an_office_is_no_name(label, text, wanted):
    fact = next(fact for fact in label(text).facts if fact.relation in ("said", "sold"))
    assert fact.subject_name == wanted


@BOTH
def test_he_is_no_company(label):
    result = label("Norvex hired a lawyer, Ian Cole. He said the papers were forged.")
    assert name_of(result, "He") in ("Ian Cole", None)


def test_he_is_no_company_even_with_no_person_near(label):
    assert name_of(label("Norvex sold the port. He said that it was old."), "He") is None


@BOTH
def test_no_one_is_given_an_opponents_words(label):
    result = label(
        "Paul Hale spoke first. Tom Reed said the plan was sound. "
        'Dr Hale accused Mr Reed of lying. "It is all smears," he told reporters.'
    )
    assert name_of(result, "he") in ("Paul Hale", None)
    assert result.facts[-1].attributed_name != "Tom Reed"


@BOTH
def test_between_two_likely_people_there_is_no_name(label):
    assert name_of(label("Paul Hale and Tom Reed met at noon. He was late."), "He") is None


@BOTH
def test_a_speaker_keeps_the_floor_over_a_run_of_quotations(label):
    result = label(
        'Paul Hale said the plan was late.\n\n"Tom Reed has failed," he said.\n\n'
        '"Reed promised us a bridge," he added.'
    )
    assert [one.name for one in result.mentions if one.text == "he"] == ["Paul Hale"] * 2


def test_an_entity_has_the_type_that_most_of_its_mentions_have(label, monkeypatch):
    kinds = iter(["person", "organization", "organization"])
    monkeypatch.setitem(globals(), "names_in", lambda words: (Span(next(kinds), 0, 0),))
    mentions = label("Norvex grew. Norvex fell. Norvex closed.").mentions
    assert [(one.entity, one.type) for one in mentions] == [(1, "organization")] * 3
