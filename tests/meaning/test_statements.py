"""A fact as a sentence. Where a test is of the wording of names, it gives the names itself."""

import pytest

from srl_plugins.core.entities import PERSON, Mention
from srl_plugins.languages.english.statement_words import STATEMENT_WORDS
from tests.frozen import label


def statements(result):
    return [fact.statement for fact in result.facts]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "Marie Curie was born in Warsaw. She moved to Paris in 1891.",
            "Marie Curie moved to Paris in 1891.",
        ),
        (
            "Bo Diaz said that he had not sold the van.",
            "According to Bo Diaz, Bo Diaz had not sold the van.",
        ),
        ("The mayor said that prices fell.", "According to the mayor, prices fell."),
        ("According to the mayor, prices fell.", "According to the mayor, prices fell."),
        ("Prices fell, the mayor said.", "The mayor said prices fell."),
        ('"The van runs well," said Ann.', 'Ann said "The van runs well".'),
        ("However, on Monday, Ann didn't sell the van.", "On Monday, Ann didn't sell the van."),
        ("Ann and Bo bought apples and pears.", "Bo bought pears."),
        ("Ann Lee and Bo Diaz were injured.", "Bo Diaz was injured."),
        ("Ann Lee and Bo Diaz own the farm.", "Ann Lee owns the farm."),
        ("Bo likes the town in which Ann lives.", "Ann lives in the town."),
        ("Bo likes the town in which Ann built a mill.", "Ann built a mill in the town."),
        ("Maurice Greene aims to win. Greene thanked Bo.", "Maurice Greene thanked Bo."),
        ("United States President Ann Lee resigned.", "Ann Lee is United States President."),
        ('"I will sell the van," Ann told Bo.', '"I will sell the van", Ann told Bo.'),
        ("Jim Lee (R-OH), the new chair, resigned.", "Jim Lee (R-OH) resigned."),
        ("Lena, a nurse, sold the van.", "Lena sold the van."),
        ("Lena, a nurse, sold the van.", "Lena is a nurse."),
        ("Bo likes the van that Ann sold.", "Ann sold the van."),
        ("The army shelled the port, killing nine people.", "The army killed nine people."),
        ("Police fined Northwind, a firm, $4 million.", "Police fined Northwind $4 million."),
        ("Ann neither sold nor lent the van.", "It is not the case that Ann lent the van."),
        ("Well, the van has not run well yet.", "The van has not run well yet."),
        ("It is clear that the plan failed.", "It is clear that the plan failed."),
        ("Ann, hearing the news, sold the van.", "Ann heard the news."),
        ("There is a fee.", "There is a fee."),
        ("Ann Lee not only sold the van but also bought a boat.", "Ann Lee sold the van."),
        ("Bo Diaz has not only met Ann but hired her.", "Bo Diaz has met Ann."),
        (
            "The plan is not only late but also wrong.",
            "The plan is not only late but also wrong.",
        ),
        ("Nobody signed the form.", "Nobody signed the form."),
        ("Acme failed to acquire Beta.", "Acme failed to acquire Beta."),
        ("In no event shall Acme pay the fee.", "In no event shall Acme pay the fee."),
        (
            "The buyer shall not copy or sell the software.",
            "The buyer shall not sell the software.",
        ),
        (
            "The buyer shall not:\n(a) copy the map;\n(b) sell the map.",
            "The buyer shall not sell the map.",
        ),
        (
            "If the rent is late, the tenant must pay a fee.",
            "If the rent is late, the tenant must pay a fee.",
        ),
    ],
)
def test_a_statement_is_a_whole_sentence(english, text, wanted):
    assert wanted in statements(english.label(text))


@pytest.mark.parametrize(
    "text",
    [
        "It is false that Ann sold the van.",
        "Lee denied that Ann sold the van.",
        "If Ann sold the van, Bo will be glad.",
        "Has Ann sold the van?",
        "Ann allegedly sold the van.",
        "He said that Ann sold the van.",
        "He sold the van.",
        "This sold well.",
    ],
)
def test_a_fact_that_is_no_claim_or_is_of_no_one_has_no_statement(english, text):
    assert {fact.statement for fact in english.label(text).facts if "sold" in fact.relation} == {
        None
    }


@pytest.mark.parametrize(
    "text",
    [
        "Neither the tenant nor any guest may store petrol.",
        "Neither Ann nor Bo sold the van.",
        "Ann neither sold nor lent the van.",
        "Ann did not sell the van, nor did she lend it.",
        "Ann sold neither the van nor the car.",
    ],
)
def test_a_negated_fact_is_negated_once_in_its_statement(english, text):
    found = [f" {statement.lower()} " for statement in statements(english.label(text))]
    assert found
    for statement in found:
        assert statement.count(" not ") + (" neither " in statement and " nor " in statement) == 1


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("She sold her van.", "Ann Lee sold her van."),
        ("Bo sold her van.", "Bo sold Ann Lee's van."),
        ("She's sold the van.", "Ann Lee has sold the van."),
        ("I'm selling my van.", "Ann Lee is selling Ann Lee's van."),
        ("I don't want the van.", "Ann Lee doesn't want the van."),
        ("I carry the boxes.", "Ann Lee carries the boxes."),
        ("The nurse said that she can drive.", "Ann Lee said that she can drive."),
        ("The nurse in the van sang.", "The nurse in the van sang."),
        ("I can drive.", "Ann Lee can drive."),
        ('She said "I sold my van".', 'Ann Lee said "I sold my van".'),
    ],
)
def test_a_name_takes_a_pronouns_place_and_the_verb_agrees(english, text, wanted):
    (result,) = english.label(text).sentences
    result.annotation.mentions = tuple(
        Mention(word, at, at, at, 1, "Ann Lee", PERSON, True)
        for at, word in enumerate(result.words)
        if word.lower() in ("she", "her", "i", "my", "nurse")
    )
    assert wanted in statements(result)


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("We sold the van to Acme.", "sold"),
        ("Ann Lee sold it.", "sold"),
        ("Our van runs well.", "runs"),
        ("These vans run well.", "run"),
        ("His family said that Bo Diaz died.", "died"),
        ("You agree that Acme sells vans.", "sells"),
        ("Ohio is the only state that allows the sale.", "allows"),
        ("Prices rose. The trophy was lost.", "lost"),
        ("Mayor Walsh resigned.", "is"),
    ],
)
def test_a_fact_that_needs_its_text_is_kept_with_no_statement(text, verb):
    facts = [fact for fact in label(text).facts if verb in fact.relation.split()]
    assert facts and {fact.statement for fact in facts} == {None}


@pytest.mark.parametrize(
    "text",
    [
        "You must not sell it.",
        "After his release, Bo Diaz left Oslo.",
        "Acme sold nine vans this year.",
        "Green algae absorb carbon dioxide.",
        "The trophy was lost.",
    ],
)
def test_a_rule_and_a_sentence_that_stands_alone_are_their_own_statements(text):
    assert text in statements(label(text))


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("The jet was not airworthy, investigators have said, and should not have flown.", "said"),
        ("As part of this feature, you may purchase or we may lend you a terminal.", "purchase"),
        ("Acme may transfer data to, or otherwise allow access to it by, its agents.", "transfer"),
    ],
)
def test_a_statement_never_lacks_the_rest_of_its_verb(text, verb):
    facts = [fact for fact in label(text).facts if verb in fact.relation.split()]
    assert facts
    for fact in facts:
        assert fact.statement is None or any(
            word in fact.statement for word in ("airworthy", "terminal", "agents")
        )


def test_a_word_for_a_whole_list_is_left_out_with_the_list():
    assert statements(label("Ann and Bo both left Oslo.")) == ["Ann left Oslo.", "Bo left Oslo."]


def test_words_with_no_text_are_spaced_as_people_write_them(english):
    result = english.label({"words": "Ann did n't sell Bo 's van for $ 5 .".split()})
    assert statements(result) == ["Ann didn't sell Bo's van for $5."]


def test_a_drawing_shows_the_statement_as_text_and_the_date(english):
    page = english.label("Ann sold AT&T shares in 1990.")._repr_html_()
    assert ">Ann sold AT&amp;T shares in 1990.</p>" in page and "<time>1990</time>" in page


def test_a_participle_has_a_past_tense():
    participles = "closing stopping trying agreeing paying overtaking relaying dying".split()
    wanted = "closed stopped tried agreed paid overtook relayed died".split()
    assert list(map(STATEMENT_WORDS.past, participles)) == wanted


def test_a_state_that_only_dates_another_fact_has_no_statement(english):
    assert statements(english.label("Ann Lee left Oslo when she was six.")) == [
        "Ann Lee left Oslo when she was six.",
        None,
    ]


def test_a_condition_within_a_lettered_list_is_said_once(english):
    text = "Customer must not use the van (a) if it is damaged; or (b) if it is not insured."
    assert statements(english.label(text))[0].count("insured") == 1


@pytest.mark.parametrize(
    ("text", "stands"),
    [
        ("Police arrived.", False),
        ("The second accused Bo Diaz of fraud.", False),
        ("Others struck Bo Diaz.", False),
        ("Police arrived in Leeds.", True),
        ("Green algae absorb carbon dioxide.", True),
    ],
)
def test_later_in_a_text_an_event_needs_a_name_or_a_number(text, stands):
    *_, last = label(f"Ann Lee sold the van. {text}").facts
    assert bool(last.statement) == stands
