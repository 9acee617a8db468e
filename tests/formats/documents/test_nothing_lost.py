"""Files that are easy to misread. Each gives its words, or says what it left out and why."""

import io
import zipfile

import pytest

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.formats.readers import missing_libraries
from tests.formats.documents.conftest import FILES, HARD

pytestmark = pytest.mark.skipif(bool(missing_libraries("pdf")), reason="it needs an extra")
FLOODS = (
    "The regional council reviewed the flood defences along the river last winter and then hired "
    "engineers to rebuild the northern wall before the spring rains arrived. The engineers found "
    "cracks in the old pumping station and told the council that the repairs would take several "
    "months. Local farmers moved their cattle to higher ground while the crews worked on the wall."
)
BOARD = (
    "The board met on Monday and it talked for a long time about the plan that the staff had "
    "written over the summer."
)


def words(path):
    return " ".join(srl_plugins.read_document(path).text.split())


@pytest.mark.parametrize(
    ("name", "whole"),
    [
        ("line-numbers.pdf", FLOODS),
        ("line-numbers-close.pdf", FLOODS),
        ("rotated.pdf", FLOODS),
        ("sideways.pdf", f"{BOARD} Sales fell in the north."),
        ("form.pdf", "Describe what happened: The driver ran a red light."),
        ("struck.pdf", "The tenant may keep pets in the flat."),
        ("struck-in-form.pdf", "The tenant shall pay the rent."),
        ("tex-accents.pdf", "A empresa não pagou a indemnização."),
        ("if-field.docx", "The tenant owes nothing."),
        ("symbol-field.docx", "The dose is 5 µg a day."),
        ("superscript.pdf", "We counted 10⁶ cells in the dish."),
        ("superscript.docx", "Ann paid $19⁹⁹. The dose is 10³ mg."),
        ("symbol.docx", "Give 5 µg daily. Store at −20 degrees."),
        ("hidden-style.docx", "The buyer shall pay."),
        ("altchunk.docx", "Report follows. Ann sold it."),
        ("strict.docx", "Ann sold the van."),
        ("missing-footer.docx", "Ann sold the van."),
        ("pre.html", "The buyer shall not copy the software."),
        ("latin1.html", "He said “it’s done” at the café."),
        ("selfclosed.xhtml", "Ann sold it."),
        ("button.html", "Can I return an item? Press Save to keep it."),
        ("visible.html", "This is shown. The board approved it. Next one is read."),
        ("tag.md", "Each <s> token starts a sentence. Ann sold the van."),
        ("rule-first.md", "Ann sold it. Bo paid."),
        ("base64.eml", "Van Ann sold the van. Bo paid."),
        ("quoted-printable.eml", "Van Ann didn’t sell the van. Bo has not paid."),
    ],
)
def test_the_whole_text(name, whole):
    assert words(HARD / name) == whole


@pytest.mark.parametrize(
    ("name", "piece", "count"),
    [
        ("columns.pdf", f"{BOARD} The union refused", 1),
        ("numbered-table.pdf", "must", 3),
        ("letters.pdf", "We have rejected your claim.", 3),
        ("monospace.pdf", "I never signed the contract.", 1),
        ("links.html", "Court blocks merger", 1),
        ("superscript.html", "10³ mg", 1),
        ("section-id.html", "The pilot must not fly at night.", 1),
        ("dollars.md", "Bo paid.", 1),
    ],
)
def test_a_piece_is_kept(name, piece, count):
    assert words(HARD / name).count(piece) == count


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ('<p>Al may <span style="text-decoration: line-through">not</span> go.', "Al may go."),
        ("<style>.x { display: none }</style><p>Al may <b class=x>not</b> go.", "Al may go."),
        ("<p>Al may <del>not</del> <ins>now</ins> go.", "Al may now go."),
        ("<style>:where(#a) { display: none } p { display: block }</style><p id=a>Al", "Al"),
        ("<style>[id='#'],[id=a] {display:none} p.b {display:block}</style><p id=a class=b>A", "A"),
        ("<style>:is(.a, .b) {display:none} p.a {display:block}</style><p class=a>Al", "Al"),
        ("<style>:is(#a, p) {display:none} p.a {display:block}</style><p class=a>Al<div>Bo", "Bo"),
        ("<style>p { display: none; &.a { display: block } }</style><p class=a>Al<p>Bo", "Al"),
        ("<style>@layer { #a { display: none } } p { display: block }</style><p id=a>Al", "Al"),
        ("<style>@media screen { .a, .b { display: none } }</style><p class=b>Al<p>Bo", "Bo"),
        ("<details><summary>Why?</summary>Al left.</details>", "Why? Al left."),
    ],
)
def test_html_gives_what_stands(tmp_path, markup, shown):
    (tmp_path / "a.html").write_text(markup)
    assert words(tmp_path / "a.html") == shown


@pytest.mark.parametrize("space", "\xa0\u202f\u2003")
def test_any_space_serves_markdowns_marks(tmp_path, space):
    typed = "## Terms ##\n\nAl may:\n \n1. sell to:\n   - Bo;\n2. rent it.\n\n> **Cy** left.\n"
    found = []
    for content in (typed, typed.replace(" ", space)):
        (tmp_path / "a.md").write_text(content, encoding="utf-8")
        document = srl_plugins.read_document(tmp_path / "a.md")
        found.append((document.text, document.sources))
    assert found[0] == found[1] and found[1][1][-1].section == "Terms"
    (tmp_path / "a.md").write_text(f"{space * 4}Al_Bo left", encoding="utf-8")
    assert words(tmp_path / "a.md") == "Al_Bo left"


def test_words_footnotes_boxes_and_numbers(english):
    text = words(FILES / "notes.docx")
    for piece in (
        "The fee is 500 pounds.",
        "The fee does not include tax.",
        "The box warns of ice.",
    ):
        assert text.count(piece) == 1
    facts = english.label(srl_plugins.read_document(FILES / "notes.docx")).facts
    assert [fact.clause for fact in facts if fact.norm == "ban"] == ["2(a)", "2(b)"]


def test_what_is_left_out_is_listed(capsys):
    assert main(["text", str(HARD / "struck.pdf"), "--left-out"]) == 0
    listed = capsys.readouterr().out
    assert "not" in listed and "struck" in listed


def test_scans_are_named(text):
    status, lines, message = text(HARD / "part-scanned.pdf")
    assert (status, len(lines)) == (0, 2) and message.endswith("pictures: 2\n")
    status, lines, message = text(HARD / "stamped-scan.pdf")
    assert (status, lines) == (1, []) and "OCR" in message


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.srt", (HARD / "subtitles.srt").read_bytes()),
        ("a.tex", (HARD / "paper.tex").read_bytes()),
        ("a.vtt", b"WEBVTT\n\n00:01.000 --> 00:02.000\nAl left.\n"),
        ("a.rst", b"Title\n=====\n\n.. note:: Al left.\n"),
        ("a.svg", b'<svg xmlns="http://www.w3.org/2000/svg"><text>Al left.</text></svg>'),
        ("a.yaml", b"name: Al\nitems:\n  - a van\n"),
        ("a.webp", b"RIFF\x24\x00\x00\x00WEBPVP8 \x18\x00\x00\x00\x30\x01\x00\x9d\x01\x2a"),
        ("a.heic", b"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic" + bytes(range(200, 250))),
    ],
)
def test_another_format_is_refused_by_name(text, name, content):
    status, lines, message = text(name, content=content)
    assert (status, lines) == (1, []) and ": it is " in message and "encoding" not in message


def test_an_old_workbook_may_hold_a_zip(text):
    theme = io.BytesIO()
    with zipfile.ZipFile(theme, "w") as members:
        members.writestr("theme/theme/theme1.xml", "<a/>")
    content = (FILES / "reviews.xls").read_bytes()
    wanted = text(FILES / "reviews.csv", "--text-column", "review text")
    padded = theme.getvalue().ljust(512, b"\0")
    assert text("a.xls", "--text-column", "review text", content=content + padded) == wanted
    assert wanted[1]


@pytest.mark.parametrize("name", ["uncached.xlsx", "error-cell.xlsx"])
def test_a_row_with_no_value_is_named(text, name):
    assert "line 2 of the sheet" in text(HARD / name, "--text-column", "text")[2]


def kept(path, column):
    return [
        one.sources[0].kept[column]
        for one in srl_plugins.read_documents(path, text_column="text", keep=[column])
        if one.sources
    ]


def test_kept_cells(tmp_path):
    merged = kept(HARD / "merged.xlsx", "firm")
    assert merged[0] == merged[1] and all(merged)
    assert all(kept(HARD / "nanoseconds.parquet", "ts")[:1])
    import pyarrow.parquet

    table = pyarrow.table({"year": [2020, 2021], "text": ["Al left.", "Bo left."]})
    pyarrow.parquet.write_to_dataset(table, tmp_path / "set", ["year"])
    assert list(map(str, kept(tmp_path / "set", "year"))) == ["2020", "2021"]


def test_a_telephone_number_is_guarded_in_csv(english, tmp_path, capfd):
    (tmp_path / "a.csv").write_text("phone,text\n+442079460000,Al left.\n")
    options = ["--text-column", "text", "--keep", "phone", "--format", "csv"]
    assert main(["label", "en", str(tmp_path / "a.csv"), *options]) == 0
    assert "'+442079460000" in capfd.readouterr().out
