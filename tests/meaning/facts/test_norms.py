"""Duties, bans and rights."""

import pytest

import srl_plugins
from tests.frozen import FOLDER, label

AGREEMENT = "This Agreement is made between Tarn Ltd and the Customer.\n\n"


def norms(text):
    return [fact.norm for fact in label(text).facts if fact.norm]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("No employee shall make any payment.", "ban"),
        ("The insurer may not settle a claim.", "ban"),
        ("Al shall refrain from smoking.", "ban"),
        ("Subletting is prohibited.", "ban"),
        ("The Tenant agrees:\n(a) not to keep pets;\n(b) to pay the rent.", "ban duty"),
        ("The Tenant undertakes:\n(a) not to keep pets;\n(b) to pay the rent.", "ban duty"),
        ("The following are prohibited: selling the van; lending it.", "ban ban"),
        ("The Supplier is responsible for maintaining insurance.", "duty"),
        (f"{AGREEMENT}Customer will pay the fees. Customer will not copy it.", "duty ban"),
        ("The shop opened in May. Customer will pay the fees. Customer will not copy it.", ""),
        ("The tenant may, but shall not be obliged to, paint the walls.", "right"),
        ("Al may, but need not, paint it.", "right"),
        ("The tenant shall return or destroy the keys.", "duty"),
        ("The vendor may copy it only as needed to provide the service.", "right"),
        ('"Fees" shall mean the charges.', ""),
        (f"{AGREEMENT}Nothing in this Agreement will impair our rights. Please call us.", ""),
        ("Under this consulting agreement, the company will pay the fees.", "duty"),
        (f"{AGREEMENT}Tarn may choose not to renew the lease.", "right"),
        (f"{AGREEMENT}The Customer may be required to work late.", ""),
        (f"{AGREEMENT}Tarn will be excused from delivering the goods.", ""),
        (f"{AGREEMENT}Tarn owns the goods that the Customer will bring.", ""),
        (f"{AGREEMENT}One key may not be used by two people.", "ban"),
        (f"{AGREEMENT}Tarn will not be liable to repair the roof.", ""),
        (f"{AGREEMENT}Tarn will be eligible to join the scheme.", ""),
        (f"{AGREEMENT}Nothing in this Agreement will limit our right to sell goods.", ""),
        (
            f"{AGREEMENT}12.2 You will not at any time during employment with Tarn make any notes.",
            "ban",
        ),
        ("You shall not at any time during your stay with Tarn keep a dog.", "ban"),
        (f"{AGREEMENT}Tarn shall not for any reason in any month of the term raise it.", "ban"),
        (
            f"{AGREEMENT}We may end it if you:\n\nBreak these terms; or\n\nSell the key.",
            "right right",
        ),
        (f"{AGREEMENT}You must not:\n\nCopy it;\n\nSell it.\n\nKeep the key.", "ban ban duty"),
        ("Drivers are required by law to carry a licence.", "duty"),
        ("The consultant shall not be obligated under this paragraph.", ""),
    ],
)
def test_norms(text, wanted):
    assert norms(text) == wanted.split()


def test_a_ban_on_others_leaves_the_buyers_own():
    facts = label("The buyer shall not (and shall not allow anyone else to) resell it.").facts
    own = [fact for fact in facts if fact.subject == "The buyer" and "allow" not in fact.relation]
    assert [(fact.norm, fact.relation.split()[-1]) for fact in own] == [("ban", "resell")]


def test_a_list_that_word_numbers_has_its_norms():
    pytest.importorskip("lxml")
    document = srl_plugins.read_document(FOLDER.parent / "documents" / "hard" / "agrees.docx")
    assert norms(document) == ["ban", "ban", "ban", "duty"]
