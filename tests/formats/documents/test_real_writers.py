"""Seeded prose goes through real writers, and must come back word for word."""

import random
import shutil
import subprocess
from html import escape

import pytest

import srl_plugins
from srl_plugins.formats.readers import missing_libraries

pytestmark = pytest.mark.skipif(bool(missing_libraries("pdf")), reason="it needs an extra")
SUBJECTS = ["Ann", "The café owner", "No tenant", "Bo's sister", "The board"]
VERBS = ["sold", "did not sign", "may inspect", "won't repair", "offered"]
OBJECTS = ["5 µg of it", "the office files", "$40 & a van", "item 12", "the “old” wall", "a < b"]
FONTS = ["serif", "sans-serif", "monospace"]


def prose(seed):
    """Paragraphs as runs, each with its style."""
    draw = random.Random(seed)
    return [
        [
            (" ".join(map(draw.choice, (SUBJECTS, VERBS, OBJECTS))) + ". ", draw.choice("bi   "))
            for _ in range(draw.randint(1, 9))
        ]
        for _ in range(40)
    ]


def page(seed):
    def run(text, style):
        return f"<{style}>{escape(text)}</{style}>" if style.strip() else escape(text)

    body = "".join(f"<p>{''.join(run(*one) for one in runs)}</p>\n" for runs in prose(seed))
    style = f"font-family: {FONTS[seed % 3]}; columns: {1 + seed // 3 % 2}; column-gap: 3em"
    return f'<!DOCTYPE html><meta charset="utf-8"><body style="{style}">{body}'


def written(seed):
    return "".join(text for runs in prose(seed) for text, _ in runs).split()


def read(path):
    return srl_plugins.read_document(path).text.split()


@pytest.mark.parametrize("seed", range(3))
def test_word(tmp_path, seed):
    document = pytest.importorskip("docx").Document()
    for at, runs in enumerate(prose(seed)):
        holder = document.add_table(1, 1).cell(0, 0) if at % 7 == 3 else document
        paragraph = holder.add_paragraph()
        for text, style in runs:
            run = paragraph.add_run(text)
            run.bold, run.italic = style == "b", style == "i"
            run.font.name = "Courier New" if at % 5 == 0 else None
    document.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx") == written(seed)


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_a_browser_shows_the_words_that_are_read_from_its_page_and_its_pdf(tmp_path):
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        tab = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for seed in range(6):
            (tmp_path / "a.html").write_text(page(seed), encoding="utf-8")
            tab.set_content(page(seed))
            margin = dict.fromkeys(("top", "bottom", "left", "right"), "2cm")
            tab.pdf(path=tmp_path / "a.pdf", margin=margin, display_header_footer=True)
            assert read(tmp_path / "a.html") == tab.inner_text("body").split() == written(seed)
            assert read(tmp_path / "a.pdf") == written(seed), seed


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
@pytest.mark.parametrize("kind", ["pdf:writer_pdf_Export", "docx:MS Word 2007 XML"])
def test_libreoffice(tmp_path, kind):
    for seed in range(3):
        (tmp_path / f"{seed}.html").write_text(page(seed), encoding="utf-8")
    command = ["soffice", "--headless", "--infilter=HTML (StarWriter)", "--convert-to", kind]
    subprocess.run([*command, "0.html", "1.html", "2.html"], cwd=tmp_path, check=True)
    for seed in range(3):
        assert read(tmp_path / f"{seed}.{kind.partition(':')[0]}") == written(seed)
