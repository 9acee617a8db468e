"""A contract's lists, its parties, and what makes a document one."""

import pytest

from tests.frozen import label

AGREEMENT = "This Agreement is made between Tarn Ltd and the Customer.\n\n"
ACTS = [
    "sublet the flat or any room in it to a person who is not named in the schedule",
    "remove any signs that the agent has put up in the hall",
    "keep a dog in the flat for more than two nights in a month",
    "paint the walls in a colour that the owner has not approved",
    "store petrol in the cellar or on the balcony",
    "block the stairs with a bicycle or a pram",
    "play loud music after ten in the evening",
    "change the locks on the front door",
    "run a business from the flat",
    "lend the keys to a guest",
]
ROMANS = "i ii iii iv v vi vii viii ix x".split()


def norms(text):
    return [fact for fact in label(AGREEMENT + text).facts if fact.norm]


@pytest.mark.parametrize(
    "text",
    [
        "Tenant will not: (i) sublet the flat; (ii) remove any signs; or (iii) copy, modify, or "
        "lend the keys.",
        "Tenant will not (a) sublet the flat, (b) remove any signs, or (c) copy, modify, or lend "
        "the keys.",
        "Tenant will not: sublet the flat; remove any signs; or copy, modify, or lend the keys.",
        "Tenant will not:\n\n1. Sublet the flat;\n\n2. Remove any signs; or\n\n3. Copy, modify, or "
        "lend the keys.",
    ],
)
def test_a_list_gives_one_ban_an_item(text):
    found = [(fact.norm, fact.party, fact.relation, fact.object) for fact in norms(text)]
    acts = [("sublet", "the flat"), ("remove", "any signs")]
    acts += [(verb, "the keys") for verb in ("copy", "modify", "lend")]
    assert found == [("ban", "Tenant", f"will not {verb}", thing) for verb, thing in acts]


@pytest.mark.parametrize("before_the_eighth", [" ", "\n\n"])
def test_each_of_ten_long_items_is_a_ban_with_its_whole_action(before_the_eighth):
    items = [f"({roman}) {act}" for roman, act in zip(ROMANS, ACTS, strict=True)]
    text = f"Tenant will not: {'; '.join(items[:7])};{before_the_eighth}"
    facts = norms(f"{text}{items[7]}; {items[8]}; or {items[9]}.")
    assert {(fact.norm, fact.party) for fact in facts} == {("ban", "Tenant")}
    for act in ACTS:
        own = [fact for fact in facts if act.split()[0] in fact.relation.split()]
        parts = (part for fact in own for part in (fact.relation, fact.object, *fact.modifiers))
        assert set(act.split()) - {"or"} <= set(" ".join(parts).split())


def test_a_proviso_after_a_list_goes_with_each_item():
    text = "Tenant shall not: (a) sublet the flat; or (b) keep a dog; unless Landlord agrees."
    assert [(fact.norm, fact.condition) for fact in norms(text)] == [
        ("ban", "unless Landlord agrees")
    ] * 2


def test_a_choice_of_items_is_one_duty():
    assert len(norms("Tenant shall (a) repair the door or (b) pay the cost.")) == 1


def test_an_item_is_never_a_command():
    assert norms("(b) copy the keys;") == []


def test_what_follows_a_run_of_verbs_goes_with_each():
    facts = norms("Buyer may not remove or export the goods in violation of any law.")
    assert [(fact.norm, fact.object, fact.modifiers) for fact in facts] == [
        ("ban", "the goods", ("in violation of any law",))
    ] * 2


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Supplier will indemnify, defend, and hold harmless Buyer from all claims.", 3),
        ("Supplier shall indemnify and hold Buyer harmless from all claims.", 2),
    ],
)
def test_harmless_is_part_of_its_verb(text, count):
    facts = norms(text)
    assert len(facts) == count and facts[-1].relation.endswith("hold harmless")
    assert all(fact.object.startswith("Buyer") for fact in facts)


@pytest.mark.parametrize(
    ("text", "norm", "party"),
    [
        ("Rent shall be paid by Tenant.", "duty", "Tenant"),
        ("Tenant shall pay the rent.", "duty", "Tenant"),
        ("Notices shall be sent by post.", "duty", None),
        ("The rent must be paid by May 1.", "duty", None),
        ("The roof shall be repaired at Landlord's expense.", "duty", "Landlord"),
        ("Repairs shall be the responsibility of Landlord.", "duty", "Landlord"),
        ("Tenant shall be responsible for all repairs.", "duty", "Tenant"),
        ("Tenant shall be liable for any damage.", "duty", "Tenant"),
        ("Tenant has agreed to pay the tax.", "duty", "Tenant"),
        ("Tenant agrees, at its own cost, to insure the flat.", "duty", "Tenant"),
        ("Tenant is entitled to a refund.", "right", "Tenant"),
        ("Landlord shall have the right to enter the flat.", "right", "Landlord"),
        ("Tenant is prohibited from keeping pets.", "ban", "Tenant"),
        ("Subletting is prohibited.", "ban", None),
        ("Tenant hereby agrees to indemnify Landlord.", "duty", "Tenant"),
        ("It is the responsibility of Tenant to remove snow.", "duty", "Tenant"),
        ("Tenant is to pay the rent on the first day of each month.", "duty", "Tenant"),
        ("Tenant covenants that it will comply with all laws.", "duty", "Tenant"),
        ("Tenant shall remain liable for the rent.", "duty", "Tenant"),
        ("Tenant shall be in compliance with all laws.", "duty", "Tenant"),
        ("Tenant shall apply for a permit.", "duty", "Tenant"),
        ("Tenant shall have the carpets cleaned.", "duty", "Tenant"),
        ("Keep the key.", "duty", "you"),
    ],
)
def test_party(text, norm, party):
    assert [(fact.norm, fact.party) for fact in norms(text)] == [(norm, party)]


@pytest.mark.parametrize(
    "text",
    [
        "The data may reveal the names of users.",
        "This Agreement is licensed under an open licence.",
        "These rules shall apply to all guests.",
        "Tenant shall not be liable for any loss.",
        "Tenant will not be entitled to any refund.",
    ],
)
def test_what_binds_no_one(text):
    assert norms(text) == []


def test_an_object_goes_only_with_its_own_run_of_verbs():
    facts = norms("Tenant shall sign and deliver all forms and do all acts that are needed.")
    assert [fact.object for fact in facts] == ["all forms", "all forms", "all acts"]
    assert not any("acts" in " ".join(fact.modifiers) for fact in facts[:2])


def test_a_list_of_purposes_reads_on_from_its_lead_in():
    text = "Landlord may use the data for the following purposes: to keep records; to send bills."
    assert [fact.modifiers for fact in norms(text)] == [("to keep records",), ("to send bills",)]


def test_a_duty_keeps_its_deadline_and_its_exception():
    (fact,) = norms("Tenant shall repair all damage within 30 days, except for normal wear.")
    assert (fact.time, fact.condition) == ("within 30 days", "except for normal wear")


@pytest.mark.parametrize(
    "opening",
    [
        "Officials say this agreement is historic.",
        "This agreement is historic.",
        '"This Agreement is historic," Ann said.',
        "This Agreement is historic. Officials said so. Critics said that it was weak.",
    ],
)
def test_one_sentence_does_not_make_news_an_agreement(opening):
    assert not any(fact.norm for fact in label(f"{opening} The president will visit Paris.").facts)


def test_a_recital_does_not_end_an_agreement():
    assert [fact.norm for fact in norms("The shop opened in May. Tarn will fix the roof.")] == [
        "duty"
    ]
