"""With the ready model: who a word refers to."""

import json

import pytest

from srl_plugins.apps.commands.main import main
from tests.faults import wrong_on

CURIE = "Marie Curie was born in Warsaw. She moved to Paris in 1891."


def names(english, text):
    return {mention.text: mention.name for mention in english.label(text).mentions}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (CURIE, {"She": "Marie Curie"}),
        (
            "Regulators fined Northwind. The company said it would appeal.",
            {"The company": "Northwind", "it": "Northwind"},
        ),
        ("The finance minister, Ann Lee, accused the bank.", {"The finance minister": "Ann Lee"}),
        ('"I sold it," said Ann Lee.', {"I": "Ann Lee"}),
        ('Tarn Ltd (the "Owner") lets the flat. The Owner shall pay.', {"The Owner": "Tarn Ltd"}),
        (
            "The World Health Organization (WHO) met. WHO said so.",
            {"WHO": "World Health Organization"},
        ),
        ("The Bank of Ghana raised rates. The bank expects growth.", {"The bank": "Bank of Ghana"}),
        ("Police arrested Brandt. The company denied it.", {"The company": "The company"}),
    ],
)
def test_names(english, text, wanted):
    assert wanted.items() <= names(english, text).items()


def test_a_fact_keeps_its_words_and_has_the_name_beside_them(english):
    fact = english.label(CURIE).facts[-1]
    assert (fact.subject, fact.subject_name, fact.date) == ("She", "Marie Curie", "1891")


def test_a_company_is_an_organization(english):
    entities = english.label(
        "Regulators fined Northwind. The company said it would appeal."
    ).entities
    assert {entity.name: entity.type for entity in entities}["Northwind"] == "organization"


@wrong_on("Norvex has agreed to merge with Talco.")
def test_two_unknown_names_that_merge_are_organizations(english):
    entities = english.label("Norvex has agreed to merge with Talco.").entities
    assert [entity.type for entity in entities] == ["organization", "organization"]


def test_two_people_may_share_a_surname(english):
    result = english.label("Ann Lee joined in May. Ms Lee left. Bo Lee stayed.")
    assert [fact.subject_name for fact in result.facts] == ["Ann Lee", "Ann Lee", "Bo Lee"]
    assert {fact.date for fact in result.facts} == {None}


def test_nothing_is_linked_across_texts(english):
    results = english.label(["Tom Reed came home.", "He left.", "It is raining."])
    assert [
        fact.subject_name for result in results[1:] for fact in result.facts if fact.subject_name
    ] == []


@pytest.mark.parametrize("options", [["--buffer", "1"], ["--buffer", "40", "--workers", "2"]])
def test_a_long_document_has_the_same_names_however_it_is_sliced(english, tmp_path, capfd, options):
    text = f'{CURIE} Tom Reed met her. He said: "I stayed. The lab closed."\n\n' * 12
    (tmp_path / "a.txt").write_text(text)
    assert main(["label", "en", str(tmp_path / "a.txt"), "--rows", "facts", *options]) == 0
    rows = map(json.loads, capfd.readouterr().out.splitlines())
    found = [(row["subject_name"], row["attributed_name"]) for row in rows]
    assert found == [
        (fact.subject_name, fact.attributed_name) for fact in english.label(text).facts
    ]
    assert ("Tom Reed", "Tom Reed") in found


def test_spacy_and_a_table_give_the_same_names(english):
    pandas, spacy = pytest.importorskip("pandas"), pytest.importorskip("spacy")
    nlp = spacy.blank("en")
    nlp.add_pipe("srl")
    frame = pandas.DataFrame({"text": [CURIE, "She left."]})
    table = english.label_table(frame, "text", rows="facts")
    assert [fact.subject_name for fact in nlp(CURIE)._.facts] == ["Marie Curie"] * 2
    assert table["subject_name"].fillna("").tolist() == ["Marie Curie", "Marie Curie", ""]
    assert "Warsaw" in english.label_table(frame, "text", rows="entities")["name"].tolist()
