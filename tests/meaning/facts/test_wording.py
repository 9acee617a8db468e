"""The words of a fact."""

import pytest

from tests.frozen import label


@pytest.mark.parametrize(
    ("text", "verb", "negated"),
    [
        ("Nobody made a payment.", "made", True),
        ("Neither party shall take any action.", "take", True),
        ("We did nothing wrong.", "did", True),
        ("Ann pleaded not guilty.", "pleaded", False),
    ],
)
def test_negation(fact, text, verb, negated):
    assert fact(text, verb).negated == negated


def test_a_negative_list_is_negated_once():
    facts = label("Neither the tenant nor any guest may store petrol.").facts
    assert facts and all(fact.negated for fact in facts)
    for fact in facts:
        words = f"{fact.subject} {fact.relation}".lower().split()
        assert ("neither" in words) != ("not" in words)


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("Customer must give Provider notice.", "notice"),
        ("She does not have any support at work.", "support"),
        ("The Tenant must not make any noise after 11 pm.", "noise"),
    ],
)
def test_a_light_verb_keeps_its_noun(text, noun):
    (fact,) = label(text).facts
    assert noun in " ".join([fact.relation, fact.object or "", *fact.modifiers])


@pytest.mark.parametrize(
    ("text", "verb", "allowed"),
    [
        (
            "Regulators fined Northwind, a shipping firm based in Oslo, $4 million on Tuesday for "
            "dumping waste.",
            "dumping",
            {"Northwind"},
        ),
        (
            "The army shelled the port, a monitor said on Friday, killing nine people.",
            "killing",
            {"The army"},
        ),
        ("The mine was sold to pay the debt.", "pay", set()),
    ],
)
def test_a_missing_subject_is_better_than_a_wrong_one(text, verb, allowed):
    facts = label(text).facts
    assert facts and {fact.subject for fact in facts if verb in fact.relation.split()} <= allowed


def test_a_negative_reaches_only_its_own_item():
    facts = label("The audit found no fraud and two small errors.").facts
    assert [(fact.object, fact.negated) for fact in facts] == [
        ("no fraud", True),
        ("two small errors", False),
    ]


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("McDonald's has closed the shop.", ["McDonald's"]),
        ("The speech was looked at by reporters.", ["The speech"]),
        ("The buyer agrees not to reverse engineer it.", ["The buyer"]),
        ("Ann, Bo and Cy signed.", ["Ann", "Bo", "Cy"]),
        ("Ann, Bo, Cy, Di and Ed signed.", "Ann Bo Cy Di Ed".split()),
        (
            "Ann, Bob, Carl, Dana, Eve, Fred, Gina and Hal signed.",
            "Ann Bob Carl Dana Eve Fred Gina Hal".split(),
        ),
    ],
)
def test_subjects(text, subjects):
    assert [fact.subject for fact in label(text).facts] == subjects


def test_an_adjective_is_no_subject():
    subjects = [fact.subject for fact in label("It is clear that the plan failed.").facts]
    assert "the plan" in subjects and "clear" not in subjects


def test_a_title_gives_a_fact():
    facts = label("Norvale founder and chairman Piet Aldous backed it.").facts
    titles = [
        fact.object for fact in facts if (fact.subject, fact.relation) == ("Piet Aldous", "is")
    ]
    assert [title.split()[-1] for title in titles] == ["founder", "chairman"]


def test_each_verb_of_a_list_has_its_own_time(fact):
    text = (
        "Ida met Paul Roe, Bishop of Ely, in 1950, became dean on April 2, 1955, and was dismissed "
        "on July 1, 1960."
    )
    found = fact(text, "became")
    assert (found.time, found.date) == ("on April 2, 1955", "1955-04-02")


@pytest.mark.parametrize(
    ("text", "verb", "wanted"),
    [
        ('Lena called it a "very hard case."', "called", 'a "very hard case"'),
        ("Omar was in a “tight spot,” Lena said.", "was", "a “tight spot”"),
    ],
)
def test_a_quotation_that_a_part_opens_is_closed(fact, text, verb, wanted):
    found = fact(text, verb)
    assert " ".join([found.object, *found.modifiers]).endswith(wanted)


def test_the_one_who_is_told_is_the_object(fact):
    assert fact('"The dam is safe," Lena told reporters.', "told").object == "reporters"


def test_what_is_done_rather_than_another_thing_negates_that():
    facts = label("Omar hired new staff rather than training the old ones.").facts
    assert all(fact.negated == ("training" in fact.relation) for fact in facts) and facts


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("The alarm rings when a guard opens the gate.", "supposed"),
        ("Once a guard opens the gate, a light comes on.", "supposed"),
        ("The alarm rang when a guard opened the gate.", "asserted"),
    ],
)
def test_what_happens_each_time_need_not_have_happened(text, stance):
    (found,) = [fact for fact in label(text).facts if fact.relation.startswith("open")]
    assert found.stance == stance


@pytest.mark.parametrize(
    ("text", "verb", "words"),
    [
        ("We do not knowingly buy or keep stolen goods.", "keep", "knowingly"),
        ("The bank never deliberately hid or changed the figures.", "changed", "deliberately"),
        ("Al had a cracked rib and wrist.", "had", "cracked rib and wrist"),
        ("The shop sells used cars and vans.", "sells", "used cars and vans"),
    ],
)
def test_a_word_that_may_reach_over_a_list_is_kept(fact, text, verb, words):
    found = fact(text, verb)
    assert words in f"{found.relation} {found.object}"


def test_a_participle_after_a_quotation_is_the_writers():
    facts = label('"We won the cup," Ann said, waving a flag.').facts
    assert [fact.attributed_to for fact in facts if fact.relation == "waving"] == [None]


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("The fee does not include and specifically excludes taxes.", "excludes"),
        ("The plan does not cover and expressly omits travel.", "omits"),
    ],
)
def test_an_inflected_verb_shares_no_negation(fact, text, verb):
    assert not fact(text, verb).negated


def test_not_all_stays_with_its_subject(fact):
    assert fact("Not all these changes were welcome.", "were").subject == "Not all these changes"


@pytest.mark.parametrize(
    ("text", "verb", "target"),
    [
        ("Ann did not care at all.", "care", None),
        ("The fees change from time to time.", "change", None),
        ("The firm paid in full.", "paid", None),
        ("Ann paid in cash.", "paid", "cash"),
        ("A law was passed in May which bans smoking.", "passed", "May"),
        ("Ann did what Bo asked.", "did", "what Bo asked"),
    ],
)
def test_a_set_phrase_or_a_relative_clause_is_no_object(fact, text, verb, target):
    assert fact(text, verb).object == target


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Campers had a day to remove their tents.", ("a day", "remove")),
        ("We offer you the ability to sell tickets.", ("We", "sell")),
        ("The league sent warnings to each club to stop selling beer.", ("The league", "stop")),
        ("The law adds the need for carrying a permit.", ("The law", "carrying")),
        ("Notwithstanding Clause 2, Acme may end the lease.", ("Acme", "Notwithstanding")),
    ],
)
def test_a_clause_borrows_no_subject_that_the_tree_alone_offers(text, wrong):
    found = [(fact.subject, fact.relation.split()[0]) for fact in label(text).facts]
    assert found and wrong not in found
