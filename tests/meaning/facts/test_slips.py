"""Each row is a kind of sentence whose tree or roles once garbled a fact."""

import pytest

from tests.frozen import label

RIGHT = """
Ann has heard of and read about the case. = Ann | has heard of | the case
You are presented with and must agree to the registration agreement. = You | are presented with | the registration agreement
You must agree to and sign all agreements. = You | must sign | all agreements
You will help shape and drive the growth of Acme. = You | will help drive | the growth of Acme
We will give you any computer equipment you need to perform your duties. = you | need | any computer equipment | to perform your duties
We extend an invitation for you to join Acme. = you | join | Acme
Log information: We collect the address of your browser. = We | collect | the address of your browser
Atlas purchased the operating subsidiary Edwards Ltd for £1 billion. = Edwards Ltd | is | the operating subsidiary
People see the work that goes into what I do. = the work | goes into | what I do
Data may be sent to regulators, advisors (e.g., auditors), and insurers. = Data | may be sent to | advisors (e.g., auditors)
The rake of Bilaspur–Nagpur Vande Bharat Express was swapped in May. = The rake of Bilaspur–Nagpur Vande Bharat Express | was swapped in | May
"""  # noqa: E501


def parts(fact):
    return " | ".join(filter(None, (fact.subject, fact.relation, fact.object, *fact.modifiers)))


@pytest.mark.parametrize(
    ("text", "wanted"), [row.split(" = ") for row in RIGHT.strip().split("\n")]
)
def test_a_fact_reads_as_its_sentence_does(text, wanted):
    assert wanted in map(parts, label(text).facts)


def test_a_doer_of_the_next_verb_is_no_object_of_a_preposition():
    facts = label("The bill was voted on and passed by the Senate.").facts
    assert [fact.relation for fact in facts if fact.object == "the Senate"] == ["was passed by"]


def test_a_means_is_no_item_of_a_list_of_verbs():
    text = "You can cancel subscriptions in your settings or by contacting the support team."
    assert [fact.relation for fact in label(text).facts if "can" in fact.relation] == ["can cancel"]


def test_a_clause_that_only_opens_a_list_gives_no_fact():
    assert not label("Among other things, this means that you:").facts


def test_what_a_source_is_rests_on_the_writer(fact):
    assert fact("According to Ann Lee, a nurse, prices fell.", "is").stance == "asserted"
