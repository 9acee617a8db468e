"""Markdown, HTML, Word and PDF, on files that real programs wrote."""

import gzip
import io
import json
import zipfile

import pytest

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core import limits
from srl_plugins.core.system import extras
from srl_plugins.formats.readers import missing_libraries
from tests.formats.documents.conftest import FILES

HARBOUR = [
    "harbour.md",
    "harbour.html",
    "harbour.docx",
    "harbour_writer.pdf",
    "harbour_browser.pdf",
]
pytestmark = pytest.mark.skipif(bool(missing_libraries("pdf")), reason="it needs an extra")


@pytest.mark.parametrize("name", HARBOUR)
def test_every_format_gives_the_sentences_of_the_plain_text(text, name):
    plain = srl_plugins.read_document(FILES / "harbour.md").text
    status, sentences, messages = text(FILES / name)
    assert (status, messages) == (0, "")
    assert sentences == text("plain.txt", content=plain)[1]
    assert sentences[0] == "The harbour board" and "sublet the boathouse ;" in sentences
    assert not any(
        word in " ".join(sentences) for word in ("dredger", "Minutes", "Scripts", "home")
    )


@pytest.mark.parametrize("name", HARBOUR)
def test_results_have_their_places_and_their_lists_meaning(english, capsys, name):
    assert main(["text", str(FILES / name)]) == 0
    whole = capsys.readouterr().out
    assert main(["label", "en", str(FILES / name)]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for record in records:
        assert whole[record["sentence_start"] :].startswith(record["sentence"])
        assert ("page" in record) == name.endswith(".pdf")
    facts = english.label(srl_plugins.read_document(FILES / name)).facts
    banned = [fact for fact in facts if fact.subject == "The tenant"]
    assert [(fact.object, fact.negated, fact.modality, fact.section) for fact in banned] == [
        (thing, True, "obligation", "Terms of the lease")
        for thing in ("the boathouse", "fuel", "the lamps")
    ]
    assert [fact.negated for fact in facts if fact.subject == "Ann"] == [True]


def test_a_paragraph_goes_on_over_a_pages_end():
    document = srl_plugins.read_document(FILES / "harbour_browser.pdf")
    pages = [source.page for source in document.sources]
    # The last sentence starts on the third page, and ends on the fourth.
    assert pages == sorted(pages) and set(pages) == {1, 2, 3}
    last = document.text[document.sentences[-1][0][0] :]
    assert last.startswith("Nobody on the board") and last.endswith("without difficulty.")


def test_tracked_changes_are_accepted(text):
    assert text(FILES / "tracked.docx")[1] == ["The tenant must not keep a dog ."]


@pytest.mark.parametrize("name", ["harbour.docx", "harbour_writer.pdf", "harbour.html"])
def test_the_content_tells_the_format_whatever_the_name(text, name):
    content = (FILES / name).read_bytes()
    assert text("letter", content=content) == text(FILES / name)
    assert text(f"{name}.gz", content=gzip.compress(content)) == text(FILES / name)


@pytest.mark.parametrize(("name", "said"), [("scanned.pdf", "OCR"), ("locked.pdf", "password")])
@pytest.mark.parametrize("options", [[], ["--skip-bad"]])
def test_a_pdf_with_no_text_to_read_says_why(text, name, said, options):
    status, sentences, messages = text(FILES / name, *options)
    assert (status, sentences) == (1, []) and name in messages and said in messages


@pytest.mark.parametrize("name", ["harbour.docx", "harbour_writer.pdf", "reviews.xlsx"])
def test_a_missing_library_is_named_even_with_skip_bad(text, monkeypatch, name):
    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    status, _, messages = text(FILES / name, "--skip-bad")
    assert status == 1 and name in messages and "the extra `documents`" in messages


@pytest.mark.parametrize("name", ["harbour.docx", "harbour_writer.pdf", "reviews.xlsx"])
def test_a_truncated_file_is_named(text, name):
    status, sentences, messages = text(name, content=(FILES / name).read_bytes()[:2000])
    assert (status, sentences) == (1, []) and name in messages


@pytest.mark.parametrize(
    ("name", "options"), [("harbour.docx", []), ("reviews.xlsx", ["--text-column", "name"])]
)
def test_a_small_file_that_unpacks_to_too_much_is_refused(text, name, options):
    packed = io.BytesIO((FILES / name).read_bytes())
    with (
        zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("more.xml", "w") as member,
    ):
        for _ in range((limits.MAX_UNPACKED_BYTES >> 20) + 1):
            member.write(bytes(2**20))
    status, _, messages = text(name, *options, content=packed.getvalue())
    assert status == 1 and "unpacks to more than 256 MiB" in messages


@pytest.mark.parametrize(
    ("name", "content"),
    [("deep.html", "<div>" * 10_000 + "Al ran."), ("deep.md", ">" * 10_000 + " Al ran.")],
    ids=["html", "markdown"],
)
def test_deep_nesting_is_refused(text, name, content):
    status, _, messages = text(name, content=content)
    assert status == 1 and "nested more than" in messages


def test_nothing_that_a_page_links_to_is_read(text, tmp_path):
    (tmp_path / "other.html").write_text("<p>Bo hid.</p>")
    page = '<p>Al ran.</p><iframe src="other.html"></iframe><object data="other.html"></object>'
    assert text("page.html", content=page)[1] == ["Al ran ."]
