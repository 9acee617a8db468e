"""Only what the writer asserts is asserted, in any view."""

import pytest

from srl_plugins.formats.outputs.output import fact_line
from tests.frozen import label


@pytest.mark.parametrize(
    ("text", "verb", "stance", "source"),
    [
        ("It is false that Ann sold it.", "sold", "denied", None),
        ("It is not true that Lee stole it.", "stole", "denied", None),
        ("The rumour that Bo left is false.", "left", "denied", None),
        ("It is untrue that the dam leaked.", "leaked", "denied", None),
        ("Lee denied allegations that he stole the money.", "stole", "denied", "Lee"),
        ("The mayor denied that he took it.", "took", "denied", "The mayor"),
        ("Acme allegedly bribed officials.", "bribed", "reported", None),
        ("Police are investigating rumours that Bo stole it.", "stole", "reported", None),
        ("Did the board approve the merger?", "approve", "asked", None),
        ("Did Tom not pay?", "pay", "asked", None),
        ("Ann asked whether Bo had signed it.", "signed", "asked", None),
        ("If Mira did not sign, Tom will leave.", "sign", "supposed", None),
        ("The envoy flew to Cairo to negotiate a truce.", "negotiate", "supposed", None),
        ('"The treasurer forged the cheques," sighed Nora.', "forged", "reported", "Nora"),
        ("Please note that the office closed.", "closed", "asserted", None),
        ("Remember that the shop opens at nine.", "opens", "asserted", None),
        ("Be aware that the road floods.", "floods", "asserted", None),
        ("Keep in mind that the fee rose.", "rose", "asserted", None),
        ("Note whether the light blinks.", "blinks", "supposed", None),
        ("Suppose that the office closed.", "closed", "supposed", None),
        ("Crime continued to be a problem when Walsh left office.", "left", "asserted", None),
        ("Ann regrets that she sold it.", "sold", "asserted", None),
        ("That means that the dam leaked.", "leaked", "asserted", None),
        ("Return the key that Al gave you.", "gave", "asserted", None),
        ("If you agree, Bo will sign it.", "sign", "supposed", None),
        ("Bo left because the roof leaked.", "leaked", "asserted", None),
    ],
)
def test_stance(fact, text, verb, stance, source):
    found = fact(text, verb)
    assert (found.stance, found.attributed_to) == (stance, source)
    assert stance in fact_line(found)


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("There is no evidence that the additive causes asthma.", "causes"),
        ("I don't think the shop sold the painting.", "sold"),
        ("Nobody has proved that the bridge cracked.", "cracked"),
        ("It is doubtful that the firm paid the fine.", "paid"),
        ("Ann dreamed that she won the race.", "won"),
    ],
)
def test_the_filter_of_the_docs_lets_in_nothing_doubtful(fact, text, verb):
    assert fact(text, verb).stance in ("supposed", "denied")


@pytest.mark.parametrize(
    ("text", "verbs", "source"),
    [
        (
            'Dana said: "The mill dumped the waste. The manager burned the logs."',
            "dumped burned",
            "Dana",
        ),
        (
            'Dana said: "The mill dumped the waste.\n\n"The manager burned the logs."',
            "dumped burned",
            "Dana",
        ),
        ('"We lost. The coach quit," Dana said.', "lost quit", "Dana"),
        (
            "Opponents claim that the developers lied and that the wall is unsafe.",
            "lied is",
            "Opponents",
        ),
        (
            "Lee said taxes would rise and pensions, which cost a lot, would fall.",
            "rise fall",
            "Lee",
        ),
    ],
)
def test_every_clause_of_a_report_has_its_source(fact, text, verbs, source):
    assert {fact(text, verb).attributed_to for verb in verbs.split()} == {source}


def test_a_quotation_ends_with_its_mark(fact):
    assert fact('Dana said: "The mill closed." The town lost jobs.', "lost").stance == "asserted"


def test_a_supposed_clause_keeps_its_negation(fact):
    assert fact("If Mira did not sign, Tom will leave.", "sign").negated


def test_two_negatives_are_never_one():
    facts = label("Mia hardly ever did not pay.").facts
    assert not any(fact.negated and fact.stance == "asserted" for fact in facts)


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("The firm will pay the costs, but only if it is told in writing.", "pay"),
        ("The firm is not liable for any loss, and whether or not we knew of it.", "knew"),
        (
            "In no event will the sum of all claims and all theories of loss exceed the fee.",
            "exceed",
        ),
        ("Do not just copy the answer.", "copy"),
    ],
)
def test_a_condition_or_a_negation_is_not_lost_with_a_wrong_tree(text, verb):
    found = [fact for fact in label(text).facts if verb in fact.relation]
    assert found and all(fact.negated or fact.stance == "supposed" for fact in found)
    assert verb != "copy" or found[0].negated
