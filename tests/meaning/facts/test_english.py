"""Facts from the ready model, on the sentences that break other tools, and on their neighbours."""

import pytest


def frame_of(english, text, verb):
    return next(frame for frame in english.label(text).frames if frame.verb == verb)


def facts_with(english, text, verb):
    return [fact for fact in english.label(text).facts if verb in fact.relation.split()]


def triples(english, text):
    return [(fact.subject, fact.relation, fact.object) for fact in english.label(text).facts]


@pytest.mark.parametrize(
    ("text", "verb", "parent", "happened"),
    [
        ("Acme failed to acquire Beta.", "acquire", "failed", False),
        ("Al denied that he took the bribe.", "took", "denied", False),
        ("The council refused to repair the road.", "repair", "refused", False),
        ("Mia forgot to lock the door.", "lock", "forgot", False),
        ("The storm prevented us from leaving.", "leaving", "prevented", False),
        ("Tom hopes to win the race.", "win", "hopes", False),
        ("Acme managed to acquire Beta.", "acquire", "managed", True),
        ("Al regrets that he left.", "left", "regrets", True),
        ("Mia forgot that she locked the door.", "locked", "forgot", True),
        ("Nobody noticed that the pipe leaked.", "leaked", "noticed", True),
    ],
)
def test_a_parent_decides_whether_it_happened(english, text, verb, parent, happened):
    frame = frame_of(english, text, verb)
    assert (frame.factuality > 0.5) == happened
    assert frame.parent == frame_of(english, text, parent).index


@pytest.mark.parametrize(
    ("text", "verb", "source"),
    [
        ("Al denied that he took the bribe.", "took", "Al"),
        ("The firm claims that the drug cures gout.", "cures", "The firm"),
        ("According to the police, Tom stole the car.", "stole", "the police"),
        ("Mia took the train.", "took", None),
    ],
)
def test_a_claim_has_its_source(english, text, verb, source):
    assert [fact.attributed_to for fact in facts_with(english, text, verb)] == [source]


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
def test_negation(english, text, verb, negated):
    assert frame_of(english, text, verb).negated == negated
    assert {fact.negated for fact in facts_with(english, text, verb)} == {negated}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The buyer shall not (i) copy it, (ii) sell it, or (iii) lend it.", 3),
        ("The buyer shall not:\n(a) copy it;\n(b) sell it.", 2),
        ("The buyer must not copy, sell or lend the manual.", 3),
        ("The buyer shall not do any of the following:\n- copy the manual\n- sell the manual", 2),
    ],
)
def test_a_list_shares_its_subject_modal_and_negation(english, text, count):
    facts = [fact for fact in english.label(text).facts if " do" not in fact.relation]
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
def test_modality(english, text, modality, negated):
    (fact,) = english.label(text).facts
    assert (fact.modality, fact.negated) == (modality, negated)


@pytest.mark.parametrize("least", [0, 0.3, 0.6, 0.9, 0.99, 1])
@pytest.mark.parametrize("text", ["It's no longer true.", "Mia hardly ever did not pay."])
def test_no_threshold_reverses_a_meaning(english, text, least):
    result = english.label(text).above(least)
    assert all(fact.negated for fact in result.facts)
    for frame in result.frames:
        if frame.kind == "verb":
            assert frame.negated and (
                "no longer]" in frame.description or "not]" in frame.description
            )


def test_a_condition_is_kept_and_is_not_asserted(english):
    text = "If the rent is late, the tenant must pay a fee."
    assert [fact.condition for fact in facts_with(english, text, "pay")] == ["If the rent is late"]
    assert all(frame.factuality < 0.5 for frame in english.label(text).frames)


def test_lists_give_a_fact_for_each_pair(english):
    assert triples(english, "Ann and Bo bought apples and pears.") == [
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
def test_a_list_stays_whole_where_splitting_would_change_the_meaning(english, text):
    assert len(english.label(text).facts) == 1


@pytest.mark.parametrize("text", ["The van was sold by Ann.", "Ann sold the van."])
def test_agent_and_patient_are_the_same_in_either_voice(english, text):
    (fact,) = english.label(text).facts
    assert (fact.agent, fact.patient.lower()) == ("Ann", "the van")


def test_a_relation_holds_its_auxiliaries_particle_and_preposition(english):
    assert triples(english, "The van was sold to Bo.") == [("The van", "was sold to", "Bo")]
    assert triples(english, "Bo has picked the kids up.") == [("Bo", "has picked up", "the kids")]


def test_appositions_and_gerunds(english):
    text = "Lena, a nurse, cut costs by closing the ward."
    assert {("Lena", "is", "a nurse"), ("Lena", "cut", "costs")} <= set(triples(english, text))
    assert [fact.agent for fact in facts_with(english, text, "closing")] == ["Lena"]


def test_a_clitic_is_no_agent(english):
    assert [fact.agent for fact in facts_with(english, "Let's go.", "go")] == ["us"]


def test_hiding_frames_changes_no_other_frames_meaning(english):
    import srl_plugins

    text = "The firm has not made a decision to close the plant."
    verbs = [frame for frame in english.label(text).frames if frame.kind == "verb"]
    fewer = srl_plugins.load(auxiliaries=False, nouns=False, adjectives=False).label(text).frames
    assert [(frame.index, frame.negated, frame.factuality) for frame in fewer] == [
        (frame.index, frame.negated, frame.factuality) for frame in verbs
    ]


@pytest.mark.parametrize(
    ("text", "verb", "wanted"),
    [
        ("Mia smiled when the bus reached the town.", "reached", [("the bus", "the town", ())]),
        ("Tom wrote: For years the mill stood idle.", "wrote", None),
        ("Most jobs are in mining, trade and farming, she said.", "said", None),
    ],
)
def test_a_clause_gives_no_scraps(english, text, verb, wanted):
    facts = facts_with(english, text, verb)
    if wanted:
        assert [(fact.subject, fact.object, fact.modifiers) for fact in facts] == wanted
    else:
        assert [fact.relation for fact in facts] == [verb]


@pytest.mark.parametrize(
    "text", ["Tin closed at 40 dollars, up 2 dollars.", "We saw The Hague, New York, and Oslo."]
)
def test_an_amount_or_a_lists_item_is_no_apposition(english, text):
    assert not {"is", "are"} & {fact.relation for fact in english.label(text).facts}


@pytest.mark.parametrize(
    "text",
    [
        "In many places men and women are kept from voting.",
        "Every State already requires hunters and automobile drivers to have a license.",
        "Our troops and a strong navy are helping that peace to take hold.",
    ],
)
def test_a_verb_with_no_argument_of_its_own_may_borrow_a_list(english, text):
    assert english.label(text).facts
