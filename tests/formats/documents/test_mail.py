"""Mail, in the shapes that common programs give it."""

import base64
import warnings
from email.message import EmailMessage

import pytest

import srl_plugins
from srl_plugins.core.system import extras
from tests.formats.documents.conftest import HARD

HEAD = "From: Ana Roy <ana@example.org>\nTo: Bo Lind <bo@example.org>\nDate: 5 Mar 2024 10:00\n"
OWN, THEIRS, BO = "We reject the offer.", "We accept the price.", "Bo Lind <bo@example.org>"
# What stands before a quoted message that has no marks.
HEADERS = [
    f"From: {BO}\nSent: Monday, March 4, 2024 9:12 AM\nTo: Ana Roy\nSubject: Order",
    f"{'_' * 32}\nFrom: Bo Lind\nSent: 04 March 2024 09:12\nTo: Ana\nSubject: RE: Order",
    "-----Original Message-----\nFrom: Bo Lind [mailto:bo@example.org]\nSent: Monday\n"
    "To: Cy <cy@example.org>; Di\n<di@example.org>; Ed\nSubject: Order\nImportance: High",
    f"*From:* {BO}\n*Date:* Monday, 4 March 2024 at 09:12\n*To:* Ana Roy\n*Subject:* Order",
    f"De : {BO}\nEnvoyé : lundi 4 mars 2024 09:12\nÀ : Ana Roy\nObjet : Commande",
    f"-----Ursprüngliche Nachricht-----\nVon: {BO}\nGesendet: 04.03.2024 09:12\nAn: Ana Roy",
    f"发件人：{BO}\n发送时间：2024年3月4日 9:12\n收件人：Ana Roy\n主题：Order",
    f"Sendandi: {BO}\nSent þann: mánudagur, 4. mars 2024 09:12\nTil: Ana Roy\nEfni: Order",
    f"-------- Message --------\nSubject: \tOrder\nDate: \tMon, 4 Mar 2024 09:12\nFrom: \t{BO}",
    f"From: {BO}\n\nSent: Monday, March 4, 2024 9:12 AM\n\nTo: Ana Roy\n\nSubject: Order",
    f"On Monday, March 4, 2024, 09:12:00 AM GMT+1, {BO} wrote:",
    f"On Mon, 4 Mar at 9:12 AM, {BO} wrote:",
    f"Gesendet: Montag, 04. März 2024 um 09:12 Uhr\nVon: {BO}\nAn: Ana Roy\nBetreff: Order",
    f">>> {BO} 3/4/2024 9:12 AM >>>",
    f"{BO}\n03/04/2024 09:12 AM\n\nTo\nana@example.org\ncc\n\nSubject\nOrder",
    "\tBo Lind@ACME\n\t03/04/2024 09:12 AM\n\n\t To: Ana Roy/HQ@ACME\n\t cc:\n\t Subject: Order",
    f"{BO} on 03/04/2024 09:12:00 AM\nTo: ana@example.org\ncc:\nSubject: Order",
]
# What stands before one that has them.
ATTRIBUTIONS = [
    f"On Mon, Mar 4, 2024 at 9:12 AM {BO} wrote:",
    f"On Mon, Mar 4, 2024 at 9:12 AM {BO}\nwrote:",
    "On Mon, Mar 4, 2024 at 9:12 AM Bo Lind <\nbo@example.org> wrote:",
    f"Am Mo., 4. März 2024 um 09:12 Uhr schrieb {BO}:",
    "Le 04/03/2024 à 09:12, Bo Lind a écrit :",
    f"2024年3月4日(月) 9:12 {BO}:",
    f"Þann 4. mars 2024 kl. 09:12 skrifaði {BO}:",
    "\u202bבתאריך 4 במרץ 2024 ב-9:12 מאת \u202aBo Lind\u202c <\u202abo@example.org\u202c>:\u202c",
    f"Quoting {BO}:",
    "Bo Lind wrote:",
    f"> On 4 Mar 2024, at 09:12, {BO} wrote:\n>",
    HEADERS[0],
]
CELLS = [("Subject", "Order"), ("Date", "Mon, 4 Mar 2024 09:12"), ("From", "Bo Lind"), ("To", "Al")]
WROTE = "On 4 Mar 2024, at 09:12, Bo Lind &lt;<a href=x>bo@example.org</a>&gt; wrote:"
PAGES = [
    f"<div>{WROTE}<br></div><blockquote>{THEIRS}</blockquote>",
    f"<div><br><blockquote type=cite>{WROTE}</blockquote></div><blockquote>{THEIRS}</blockquote>",
    f"<blockquote type=cite><div>{WROTE}</div><br><div>{THEIRS}</div></blockquote>",
    f"<div><div>{WROTE}</div><div><br></div><div>{THEIRS}</div></div>",
    f"<div>{WROTE}<br>&gt; {THEIRS}</div>",
    "<hr>" + "".join(f"<b>{label}:</b> {value}<br>" for label, value in CELLS) + f"<br>{THEIRS}",
    "".join(f"<div><b>{label}: </b>{value}</div>" for label, value in CELLS) + f"<p>{THEIRS}",
    "<table>"
    + "".join(f"<tr><th>{label}: <td>{value}" for label, value in CELLS)
    + f"</table><p>{THEIRS}",
]
QUOTING = [
    *(("plain", f"{OWN}\n\n{header}\n\n{THEIRS}\n") for header in HEADERS),
    *(("plain", f"{OWN}\n\n{line}\n> {THEIRS}\n") for line in ATTRIBUTIONS),
    *(("plain", f"{OWN}\n\n{BO} writes:\n\n{mark} {THEIRS}\n") for mark in ("|", "  BL>")),
    *(("html", f"<p>{OWN}</p>{page}") for page in PAGES),
]


def said(path):
    """Each sentence, with the sender of the message that it is quoted from."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        document = srl_plugins.read_document(path)
    return [
        (" ".join(document.text[words[0][0] : words[-1][1]].split()), source.quoted_from)
        for words, source in zip(document.sentences, document.sources, strict=True)
    ]


@pytest.fixture
def body(tmp_path):
    """What `said` gives for a mail, after its subject."""

    def read(subject, content, kind="plain"):
        head = f"{HEAD}Subject: {subject}\nContent-Type: text/{kind}; charset=utf-8\n\n"
        (tmp_path / "a.eml").write_text(head + content, encoding="utf-8")
        return said(tmp_path / "a.eml")[1:]

    return read


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("outlook", ["I agree."]),
        ("outlook-german", ["Wir lehnen das Angebot ab."]),
        ("zimbra", [OWN]),
        (
            "inline-answers",
            ["Answers below.", "Yes, I sold the van on Monday.", "Cy paid in cash."],
        ),
        ("on-monday", ["On Monday we signed the lease."]),
        ("split-body", ["Ann sold the van.", "Bo paid in cash."]),
        ("stub", ["Ann sold the van to Bo.", "Bo paid in cash."]),
        ("inner-attachment", ["Ann sold the van."]),
        ("gb2312", ["Ann sold the van – it’s gone."]),
        ("windows-874", ["Ann sold the van."]),
        ("bad-address", ["Ann sold it."]),
    ],
)
def test_all_that_the_sender_wrote_and_no_more(name, own):
    assert said(HARD / f"{name}.eml")[1:] == [(sentence, None) for sentence in own]


@pytest.mark.parametrize(("kind", "content"), QUOTING)
def test_a_quoted_message_is_left_out_of_a_reply_and_kept_anywhere_else(body, kind, content):
    assert body("[EXT] AW: Order", content, kind) == [(OWN, None)]
    for subject in ("Fwd: Order", "Order"):
        assert body(subject, content, kind) == [(OWN, None), (THEIRS, "Bo Lind")]


@pytest.mark.parametrize(
    "lines",
    [
        "Date: 4 March 2024\nTime: 10:00\nPlace: The hall\nContact: cy@example.org",
        "From: London\nTo: Paris\nDate: 4 March 2024",
        "Name: Ana Roy\nEmail: ana@example.org\nTel: 020 7946 0000",
        "Guest: Bo Lind\nArrives: 4 March 2024 14:00\nRoom: 12\nContact: bo@example.org",
        "From: Ana Roy\nTo: Bo Lind\nDate: 4 March 2024\nAmount: 500 pounds",
        "Bo Lind 03/04/2024 09:12\nTo do: pay",
        "Type this:\nSQL> commit\n| a | b |",
        "Ana: we sell\nBo: we buy\nCy: at 10:00",
        "On 4 March 2024 the judge wrote:",
        "Bo Lind, please read this before 10:00:",
        ">5 vans are left",
    ],
)
@pytest.mark.parametrize("subject", ["Re: Order", "Order"])
def test_the_writers_own_labels_open_no_quotation(body, subject, lines):
    found = body(subject, f"Hello.\n\n{lines}\n\n{OWN}\n")
    assert " ".join(text for text, _ in found).split() == f"Hello. {lines} {OWN}".split()
    assert {sender for _, sender in found} == {None}


@pytest.mark.parametrize(
    ("kind", "content", "sender"),
    [
        ("html", f"<p>The lease says:<blockquote>{THEIRS}</blockquote>", ""),
        ("plain", f"-----Original Message-----\n{THEIRS}", ""),
        ("plain", HEADERS[0].replace(BO, "Cy").replace("Order", "Van") + f"\n\n{THEIRS}", "Cy"),
        ("plain", HEADERS[0].replace(BO, "Cy <cy@example.org>") + f"\n\n{THEIRS}", "Cy"),
        ("plain", f"---- Forwarded by Ana on\nMonday ----\n{HEADERS[0]}\n\n{THEIRS}", "Bo Lind"),
        ("plain", f"---- Original message ----From: {BO} Date: 4/3/24\n\n{THEIRS}", "Bo Lind"),
        ("plain", f"My answers are in red.\n\n{HEADERS[0]}\n\n{THEIRS}", ""),
        ("plain", f"Host: {BO}\nWhen: 4 March 2024\nWhere: Hall\nWith: Ana Roy\n\n{THEIRS}", ""),
    ],
)
def test_a_reply_keeps_what_it_may_not_be_answering(body, kind, content, sender):
    assert body("Re: Order", content, kind)[-1] == (THEIRS, sender)


def test_each_message_of_a_thread_has_its_own_sender_and_date(body, tmp_path):
    content = (
        f"See this.\n\n{HEADERS[0]}\n\nNote: I paid.\n\nOn 2024-03-01, Cy <cy@example.org> wrote:\n"
        "> Pay now.\n>> Who pays?\n> Pay in cash.\n\nI have no cash.\n> Pay today.\n"
        "The law says:\n> Debts are paid.\n"
    )
    senders = [None, "Bo Lind", "Cy", "", "Cy", "Bo Lind", "Cy", "Bo Lind", ""]
    assert [sender for _, sender in body("Fwd: Order", content)] == senders
    days = {None: "2024-03-05", "Bo Lind": "2024-03-04", "Cy": "2024-03-01", "": None}
    sources = srl_plugins.read_document(tmp_path / "a.eml").sources[1:]
    assert [source.document_date for source in sources] == [days[sender] for sender in senders]


def test_answers_between_and_below_quotations(body):
    long = "> We accept the price that you named in your letter of last week, and the"
    content = f"{HEADERS[0]}\n\n{long}\nterms\n> too.\n\n{OWN}\n\n> Why?\nIt is late.\n"
    assert body("Re: Order", content) == [(OWN, None), ("It is late.", None)]


def test_flowed_lines_are_joined_within_their_quotation(body):
    content = "We reject \nthe offer.\n> We accept \n> the price. \nNo.\n"
    found = body("Order", content, "plain; format=flowed")
    assert found == [(OWN, None), (THEIRS, ""), ("No.", None)]


def message(sender, subject, text):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = sender, subject
    mail.set_content(text)
    return mail


def test_an_enclosed_message_is_a_quotation_of_its_sender(tmp_path):
    mail = message("ana@example.org", "Re: Order", OWN)
    mail.add_attachment(message("Bö Lind <bo@example.org>", "Prîce", THEIRS))
    (tmp_path / "a.eml").write_bytes(bytes(mail))
    wanted = [("Re: Order", ""), (OWN, None), ("Prîce", "Bö Lind"), (THEIRS, "Bö Lind")]
    assert said(tmp_path / "a.eml") == wanted


def test_the_last_alternative_that_can_be_read(text):
    mail = message("ana@example.org", "Van", "Al left.")
    mail.add_alternative("<img src=a.png>", subtype="html")
    mail.add_alternative("BEGIN:VCALENDAR", subtype="calendar", filename="a.ics")
    status, lines, messages = text("a.eml", content=bytes(mail))
    assert (status, lines) == (0, ["Van", "Al left ."]) and messages.count("a.ics") == 1


def test_without_the_extra_the_plain_alternative_is_read(monkeypatch):
    from srl_plugins.formats.documents import mail

    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    found = [piece[0] for piece in mail.read(HARD / "stub.eml")]
    assert "This message needs an HTML viewer." in found
    assert any("the extra `documents`" in piece for piece in found)


@pytest.mark.parametrize("name", ["split-body", "inner-attachment"])
def test_each_attachment_is_named_once(text, name):
    assert text(HARD / f"{name}.eml")[2].count("a.pdf") == 1


@pytest.mark.parametrize(
    ("label", "codec", "word"),
    [
        ("ks_c_5601-1987", "cp949", "똠"),
        ("windows-874", "cp874", "ไทย"),
        ("x-sjis", "cp932", "日本"),
        ("iso-8859-1", "cp1252", "œuf"),
        ("iso-8859-8-i", "iso8859_8", "שלום"),
    ],
)
def test_a_charset_means_what_it_does_on_the_web(tmp_path, label, codec, word):
    encoded = base64.b64encode(word.encode(codec)).decode()
    head = f"Subject: A =?{label}?B?{encoded}?= b\nContent-Type: text/plain; charset={label}\n\n"
    (tmp_path / "a.eml").write_bytes(f"{head}{word}".encode(codec))
    assert said(tmp_path / "a.eml") == [(f"A {word} b", None), (word, None)]


@pytest.mark.parametrize(
    ("charset", "cause"), [("klingon", "unknown encoding"), ("utf-8", "not in utf-8")]
)
def test_text_that_cannot_be_decoded_is_refused(text, charset, cause):
    content = f"Content-Type: text/plain; charset={charset}\n\ncafé".encode("cp1252")
    status, _, messages = text("a.eml", content=content)
    assert status == 1 and "a.eml" in messages and cause in messages


@pytest.mark.parametrize(
    "header",
    [
        b'From: "',
        b"To: <>, @, a@[",
        b"Cc: caf\xe9 <a@",
        b"From: =?nothing?b?!?= <a@b>",
        b"Message-ID: <[@",
        b"Date: Mon, 99 Foo 0",
        b"X-Long: one\nand two",
    ],
)
def test_a_malformed_header_refuses_nothing(text, header):
    content = header + b"\nContent-Transfer-Encoding: base64\n\nQWwgbGVmdC4=\n"
    assert text("a.eml", content=content) == (0, ["Al left ."], "")


def test_no_control_character_of_a_body_or_a_files_name_is_shown(text):
    status, lines, messages = text(HARD / "escape.eml")
    assert (status, lines) == (0, ["x", "Hi there .", "q red"])
    assert "a\ufffd[31m.pdf" in messages and "\x1b" not in messages


def test_a_forwarded_message_is_kept():
    assert said(HARD / "forwarded.eml")[1:] == [("See below.", None), ("Bo sold the van.", "Bo")]
