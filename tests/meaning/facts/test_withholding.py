"""A claim that the sentence does not make is not made, and its plain neighbour still is."""

import pytest

from tests.frozen import label

AGREEMENT = "This Agreement is made between Tarn Ltd and the Tenant.\n\n"


@pytest.mark.parametrize(
    ("doubtful", "plain", "verb"),
    [
        ("It was not Ann who sold the van.", "It was Ann who sold the van.", "sold"),
        ("It may have been the cook who lit it.", "It was the cook who lit it.", "lit"),
        ("If it was Bo who broke the pump, he pays.", "It was Bo who broke the pump.", "broke"),
        ("It is not a fact that Bo lied.", "It is a fact that Bo lied.", "lied"),
        ("It is hardly obvious that Bo lied.", "It is obvious that Bo lied.", "lied"),
        ("That hardly means that the dam leaked.", "That means that the dam leaked.", "leaked"),
        ("There is doubt that the drug works.", "There is no doubt that the drug works.", "works"),
        ("If you know that Bo stole it, call us.", "You know that Bo stole it.", "stole"),
        ("We need a nurse who drives a car.", "We have a nurse who drives a car.", "drives"),
        ("They are looking for a man who saw it.", "They spoke to a man who saw it.", "saw"),
        ("They left without a plan that worked.", "They left with a plan that worked.", "worked"),
        ("Myth: vaccines cause autism.", "Update: vaccines cause fever.", "cause"),
        ("Their theory: Bo stole the car.", "One thing is sure: Bo stole the car.", "stole"),
        ("That Bo stole it seems unlikely.", "The fact that Bo stole it angered us.", "stole"),
        (
            "They wrongly punished him for stealing it.",
            "They punished him for stealing it.",
            "stealing",
        ),
        ("That may be because Bo lied.", "That is because Bo lied.", "lied"),
        ("The fire was put out before it spread.", "He left before it spread.", "spread"),
        ("Whether the liver is large.", "The liver is large.", "is"),
        ("Bo flew to Oslo to reach the ship.", "Sales rose 4% to reach $40m.", "reach"),
        ("Al Ray, reportedly a spy, left.", "Al Ray, a spy, left.", "is"),
        ("Al Ray, possibly the best cook in Spain, left.", "Al Ray, a cook, left.", "is"),
        (
            "He did not resign because he stole it, but because he was ill.",
            "He resigned because he stole it.",
            "stole",
        ),
    ],
)
def test_only_the_plain_one_is_asserted(fact, doubtful, plain, verb):
    assert fact(doubtful, verb).stance != "asserted"
    assert fact(plain, verb).stance == "asserted"


def test_few_believers_or_none_are_no_source(fact):
    assert fact("Nobody believes that the plan works.", "works").attributed_to is None
    assert fact("Few experts believe that the plan works.", "works").stance == "supposed"
    assert fact("A few experts believe that the plan works.", "works").stance == "reported"


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("Fighting broke out as soon as the vote ended.", "ended"),
        ("The talks will resume now that the strike has ended.", "ended"),
        ("Far from helping the poor, the law hurt them.", "hurt"),
    ],
)
def test_a_link_of_several_words_stays_out_of_the_relation(fact, text, verb):
    found = fact(text, verb)
    assert (found.stance, found.negated) == ("asserted", False)
    assert found.relation.removeprefix("has ") == verb


@pytest.mark.parametrize(
    "text",
    [
        "Calcium deposits may disrupt the pathways.",
        "Bacteria may enter the blood.",
        "The lower price may not attract more customers.",
        "The council has yet to pay the bill.",
        "The delay has to do with the weather.",
        "The scan requires the patient to lie still.",
    ],
)
def test_what_may_happen_is_no_rule(text):
    facts = label(text).facts
    assert facts
    assert not any(fact.norm or fact.modality in ("permission", "obligation") for fact in facts)


def test_a_rule_for_a_kind_of_person_needs_no_agreement(fact):
    assert fact("Visitors may not feed the animals.", "feed").norm == "ban"
    assert fact("Students may borrow five books.", "borrow").norm == "right"


@pytest.mark.parametrize(
    "text",
    [
        "The council has yet to decide.",
        "The cause is yet to be found.",
        "He is unable to walk or speak.",
        "Tenants are not required to paint or clean the flat.",
        "Staff must not simply ignore the alarm.",
    ],
)
def test_each_fact_is_negated_once(text):
    found = {(fact.stance, fact.negated) for fact in label(text).facts}
    assert found == {("asserted", True)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Tenant shall not, without our consent, assign it or sublet it.", "without our consent"),
        ("Tenant shall, at its own cost, maintain and repair the boiler.", "at its own cost"),
        ("Tenant shall within ten days remove the signs and repair the wall.", "within ten days"),
    ],
)
def test_what_follows_a_modal_reaches_each_of_its_verbs(text, words):
    terms = [fact for fact in label(AGREEMENT + text).facts if fact.norm]
    assert [fact.modifiers for fact in terms] == [(words,)] * 2


def test_without_opens_an_exception_only_to_a_ban(fact):
    assert fact("Tenant shall not sublet it without consent.", "sublet").condition
    assert not fact("Landlord may end the lease without cause.", "end").condition


def test_a_verb_with_its_own_adverb_takes_no_object_from_the_next(fact):
    assert fact(AGREEMENT + "Tenant shall act promptly and pay the fee.", "act").object is None


def test_a_verb_with_its_own_modal_keeps_its_object(fact):
    assert (
        fact(AGREEMENT + "Landlord may enter but shall not disturb Tenant.", "enter").object is None
    )


@pytest.mark.parametrize(
    "text",
    [
        "Only Ann and Bo left.",
        "He only met Ann and Bo.",
        "He flew to Trinidad and Tobago.",
        "Asked about the fire, Bo laughed.",
        "As the table shows, the firms grew.",
        "The cells were stained using a red dye.",
        "Walking to work cuts stress.",
        "Drinking alcohol increases the risk of cancer.",
        "The jobs were often dirty and dangerous.",
        "Ann and Bo work together to catch him.",
        "The mice (n = 6) gained weight.",
        "Al Ray, a judge until 2010, left.",
        "It harms parts of the brain, especially the frontal lobes.",
    ],
)
def test_no_piece_that_would_mislead_is_a_fact_of_its_own(text):
    assert len(label(text).facts) == 1


def test_a_command_after_a_statement_takes_neither_its_subject_nor_its_modal():
    facts = label("This wealth will not rival his riches, but remember that few have any.").facts
    assert [fact.relation for fact in facts if fact.subject == "This wealth"] == ["will not rival"]
