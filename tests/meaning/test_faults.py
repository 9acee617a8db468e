"""A fault in one sentence's rules costs that sentence's facts, and no more."""

import pytest

from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.faults import STRICT

TEXT = 'Ann sold the van. "Bo did not buy the zebra," Al said. Cy sold the farm.'


@pytest.fixture
def faulty(monkeypatch):
    made = Parse.__init__

    def fail(self, annotation):
        if "zebra" in annotation.words:
            raise KeyError(-1)
        made(self, annotation)

    monkeypatch.setattr(Parse, "__init__", fail)


def test_a_fault_raises_in_the_tests(english, faulty):
    with pytest.raises(KeyError):
        english.label(TEXT)


def test_a_fault_is_named_and_the_other_sentences_keep_their_facts(
    english, faulty, monkeypatch, caplog
):
    monkeypatch.delenv(STRICT)
    result = english.label({"sentence": "Bo did not buy the zebra.", "id": 7})
    (bought,) = (frame for frame in result.frames if frame.verb == "buy")
    assert (bought.negated, bought.stance, result.facts) == (True, "supposed", ())
    assert "id 7, 'Bo did not buy the zebra.' lost its facts" in caplog.text
    assert [fact.subject for fact in english.label(TEXT).facts] == ["Ann", "Cy"]
    assert "sentence 2, " in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        "What history tells us is that prices fall.",
        "What buyers do with the vans shows that people want cheap fuel.",
    ],
)
def test_a_free_relative_is_no_source(english, text):
    facts = english.label(text).facts
    assert facts and all(fact.attributed_to != "" for fact in facts)
