"""Through the ready model: what needs its heads, and a few facts from end to end."""

import pytest

import srl_plugins


def frame_of(english, text, verb):
    return next(frame for frame in english.label(text).frames if frame.verb == verb)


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


def test_hiding_frames_changes_no_other_frames_meaning(english):
    text = "The firm has not made a decision to close the plant."
    verbs = [frame for frame in english.label(text).frames if frame.kind == "verb"]
    fewer = srl_plugins.load(auxiliaries=False, nouns=False, adjectives=False).label(text).frames
    assert [(frame.index, frame.negated, frame.factuality) for frame in fewer] == [
        (frame.index, frame.negated, frame.factuality) for frame in verbs
    ]


@pytest.mark.parametrize(
    ("text", "verb", "stance"),
    [
        ("It is false that Ann sold it.", "sold", "denied"),
        ("Did the board approve the merger?", "approve", "asked"),
        ("I don't think the shop sold the painting.", "sold", "denied"),
        ("Norvex has agreed to merge with Talco.", "merge", "asserted"),
    ],
)
def test_what_is_not_said_to_have_happened_has_a_low_factuality(english, text, verb, stance):
    (fact,) = (fact for fact in english.label(text).facts if verb in fact.relation)
    assert fact.stance == stance and fact.factuality < 0.5


def test_a_list_gives_its_bans_and_their_party(english):
    text = "Tenant shall not: (i) sublet the flat; or (ii) copy or lend the keys."
    assert [(fact.party, fact.norm, fact.object) for fact in english.label(text).facts] == [
        ("Tenant", "ban", thing) for thing in ("the flat", "the keys", "the keys")
    ]


def test_the_parser_finds_a_clause_after_a_free_relative(english):
    facts = english.label("What we learned at the meeting is that costs rose.").facts
    assert ("costs", "rose") in [(fact.subject, fact.relation) for fact in facts]


@pytest.mark.parametrize(
    "name",
    [
        "Tarn International Hotel and Tower",
        pytest.param("Ernst and Young", marks=pytest.mark.xfail(reason="the head finds two names")),
    ],
)
def test_a_name_with_a_conjunction_is_no_list(english, name):
    assert [fact.object for fact in english.label(f"The block houses {name}.").facts] == [name]
