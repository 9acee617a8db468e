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
They do not know what to order. = They | do not know | what to order
She was not tall enough to play the queen. = She | was not tall enough to play | the queen
The guide has a page on how we hire staff. = we | hire | staff
The orders were given by or with the consent of the board. = The orders | were given | by or with the consent of the board
Piet Aldous, editor of "Strange Tales", left. = Piet Aldous | is | editor of "Strange Tales"
14.2 On the last day, you will return the keys. = you | will return | the keys | On the last day
Tenant shall pay the rent and either repair or replace the boiler. = Tenant | shall repair or replace | the boiler
Tenant shall indemnify, defend and hold harmless the Landlord from all claims. = Tenant | shall hold harmless | the Landlord | from all claims
The rate fell, the survey showed, by a third. = the survey | showed | The rate fell by a third
The jet was not airworthy, investigators have said, and should not have flown. = The jet | should not have flown
The gap is 2½". = The gap | is | 2½"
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


@pytest.mark.parametrize(
    "text",
    [
        "The signs include short fingers and toes, thin nails, and red skin.",
        "Acme hired Ann in 2008; Bo and Cy in 2009; and Di in 2010.",
        "The firm sells boats and used cars (mostly in May).",
        "The causes include Bell's palsy and gout.",
        "You should use your work account and not your private account.",
        "We have seen more and more of this.",
        "The twins were named Darryl and Diane.",
        "The trip lasts for a year and a half.",
    ],
)
def test_a_list_that_is_not_plain_stays_whole(text):
    assert len(label(text).facts) == 1


@pytest.mark.parametrize(
    "text",
    [
        "I am not sure which company owns the mill.",
        "The test measures how well you see.",
        "Tell us what team you belong to.",
        "We do not know how the bats are faring.",
    ],
)
def test_a_clause_that_means_nothing_alone_gives_no_fact(text):
    assert len(label(text).facts) == 1


@pytest.mark.parametrize(
    ("text", "verb", "stance"),
    [
        ("Who would speak after you?", "speak", "asked"),
        ("We ask that you follow the template.", "follow", "supposed"),
        ("The storm was so fierce that the ferry sank.", "sank", "asserted"),
        ("The mix did not change, except that Japan sent more settlers.", "sent", "asserted"),
        ("The judge agreed; this ended the case.", "ended", "asserted"),
        ("Ann said the mill would close and his remark was unfair.", "was", "reported"),
        ("Ann said that the mill closed, and Bo added that it was sold.", "added", "asserted"),
    ],
)
def test_a_clause_has_the_stance_of_its_own_place(fact, text, verb, stance):
    assert fact(text, verb).stance == stance


def test_cannot_just_denies_unless_more_follows(fact):
    assert fact("She can't just ship the food.", "ship").negated
    assert not fact("She could not only see it but also hear it.", "see").negated


def test_one_of_a_choice_of_two_chains_of_verbs_is_no_duty():
    facts = label("Tenant must either agree to pay the fee or start to leave the flat.").facts
    assert facts
    assert not [fact for fact in facts if fact.norm and " or " not in parts(fact)]


def test_only_someone_or_a_rule_gives_a_right(fact):
    assert fact("The law allows tenants to keep pets.", "keep").norm == "right"
    assert fact("The chaos allows tenants to keep pets.", "keep").norm is None
