"""Facts of the sentences that break other tools, and on their neighbours."""

import pytest

from tests.frozen import label


def frame_of(text, verb):
    return next(frame for frame in label(text).frames if frame.verb == verb)


def facts_with(text, verb):
    return [fact for fact in label(text).facts if verb in fact.relation.split()]


def triples(text):
    return [(fact.subject, fact.relation, fact.object) for fact in label(text).facts]


@pytest.mark.parametrize(
    ("text", "verb", "source"),
    [
        ("Al denied that he took the bribe.", "took", "Al"),
        ("The firm claims that the drug cures gout.", "cures", "The firm"),
        ("According to the police, Tom stole the car.", "stole", "the police"),
        ("Mia took the train.", "took", None),
    ],
)
def test_a_claim_has_its_source(text, verb, source):
    assert [fact.attributed_to for fact in facts_with(text, verb)] == [source]


@pytest.mark.parametrize(
    ("text", "verb", "negated"),
    [
        ("Neither party shall assign it.", "assign", True),
        ("Nobody signed the form.", "signed", True),
        ("In no event shall Acme pay.", "pay", True),
        ("No tenant may keep a dog.", "keep", True),
        ("The police found nothing.", "found", True),
        ("Under no circumstances will we sell the farm.", "sell", True),
        ("Mia left without paying the bill.", "paying", True),
        ("Not only did Al win, he set a record.", "win", False),
        ("Not only did Al win, he set a record.", "set", False),
        ("No fewer than ten people signed the form.", "signed", False),
        ("Tom said that nobody came.", "said", False),
    ],
)
def test_negation(text, verb, negated):
    assert frame_of(text, verb).negated == negated
    assert {fact.negated for fact in facts_with(text, verb)} == {negated}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The buyer shall not (i) copy it, (ii) sell it, or (iii) lend it.", 3),
        ("The buyer shall not:\n(a) copy it;\n(b) sell it.", 2),
        ("The buyer must not copy, sell or lend the manual.", 3),
        ("The buyer shall not do any of the following:\n- copy the manual\n- sell the manual", 2),
    ],
)
def test_a_list_shares_its_subject_modal_and_negation(text, count):
    facts = [fact for fact in label(text).facts if " do" not in fact.relation]
    found = [(fact.agent, fact.modality, fact.negated) for fact in facts]
    assert found == [("The buyer", "obligation", True)] * count


@pytest.mark.parametrize(
    ("text", "modality", "negated"),
    [
        ("We won't raise taxes.", "future", True),
        ("Al has to leave.", "obligation", False),
        ("Al can't swim.", "ability", True),
        ("You may copy the file.", "permission", False),
        ("Prices might rise.", "possibility", False),
        ("We’ll build a bridge.", "future", False),
        ("Mia sold the van.", None, False),
    ],
)
def test_modality(text, modality, negated):
    (fact,) = label(text).facts
    assert (fact.modality, fact.negated) == (modality, negated)


@pytest.mark.parametrize("least", [0, 0.3, 0.6, 0.9, 0.99, 1])
@pytest.mark.parametrize("text", ["It's no longer true.", "Mia hardly ever did not pay."])
def test_no_threshold_reverses_a_meaning(text, least):
    result = label(text).above(least)
    assert all(fact.negated for fact in result.facts)
    for frame in result.frames:
        if frame.kind == "verb":
            assert frame.negated and (
                "no longer]" in frame.description or "not]" in frame.description
            )


def test_a_condition_is_kept_and_is_not_asserted():
    text = "If the rent is late, the tenant must pay a fee."
    assert [fact.condition for fact in facts_with(text, "pay")] == ["If the rent is late"]
    assert all(frame.stance == "supposed" for frame in label(text).frames)


def test_lists_give_a_fact_for_each_pair():
    assert triples("Ann and Bo bought apples and pears.") == [
        (subject, "bought", fruit) for subject in ("Ann", "Bo") for fruit in ("apples", "pears")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ann and Bo met.",
        "Al chose between tea and coffee.",
        "Al works at Johnson and Johnson.",
        "Mia and Tom live together.",
        "Mia will buy a van or a truck.",
        "The cook mixed flour and water.",
    ],
)
def test_a_list_stays_whole_where_splitting_would_change_the_meaning(text):
    assert len(label(text).facts) == 1


@pytest.mark.parametrize("text", ["The van was sold by Ann.", "Ann sold the van."])
def test_agent_and_patient_are_the_same_in_either_voice(text):
    (fact,) = label(text).facts
    assert (fact.agent, fact.patient.lower()) == ("Ann", "the van")


def test_a_relation_holds_its_auxiliaries_particle_and_preposition():
    assert triples("The van was sold to Bo.") == [("The van", "was sold to", "Bo")]
    assert triples("Bo has picked the kids up.") == [("Bo", "has picked up", "the kids")]


def test_appositions_and_gerunds():
    text = "Lena, a nurse, cut costs by closing the ward."
    assert {("Lena", "is", "a nurse"), ("Lena", "cut", "costs")} <= set(triples(text))
    assert [fact.agent for fact in facts_with(text, "closing")] == ["Lena"]


def test_a_clitic_is_no_agent():
    assert [fact.agent for fact in facts_with("Let's go.", "go")] == ["us"]


@pytest.mark.parametrize(
    ("text", "verb", "wanted"),
    [
        ("Mia smiled when the bus reached the town.", "reached", [("the bus", "the town", ())]),
        ("Tom wrote: For years the mill stood idle.", "wrote", None),
        ("Most jobs are in mining, trade and farming, she said.", "said", None),
    ],
)
def test_a_clause_gives_no_scraps(text, verb, wanted):
    facts = facts_with(text, verb)
    if wanted:
        assert [(fact.subject, fact.object, fact.modifiers) for fact in facts] == wanted
    else:
        assert [fact.relation for fact in facts] == [verb]


@pytest.mark.parametrize(
    "text", ["Tin closed at 40 dollars, up 2 dollars.", "We saw The Hague, New York, and Oslo."]
)
def test_an_amount_or_a_lists_item_is_no_apposition(text):
    assert not {"is", "are"} & {fact.relation for fact in label(text).facts}


@pytest.mark.parametrize(
    "text",
    [
        "In many places men and women are kept from voting.",
        "Every State already requires hunters and automobile drivers to have a license.",
        "Our troops and a strong navy are helping that peace to take hold.",
    ],
)
def test_a_verb_with_no_argument_of_its_own_may_borrow_a_list(text):
    assert label(text).facts
