"""Seeded prose goes through real writers, and must come back word for word."""

import random
import re
import shutil
import subprocess
from html import escape
from itertools import chain

import pytest

import srl_plugins
from srl_plugins.formats.readers import missing_libraries

pytestmark = pytest.mark.skipif(bool(missing_libraries("pdf")), reason="it needs an extra")
SUBJECTS = ["Ann", "The café owner", "No tenant", "Bo's sister", "The board"]
VERBS = ["sold", "did not sign", "may inspect", "won't repair", "offered"]
OBJECTS = ["5 µg of it", "the office files", "$40 & a van", "item 12", "the “old” wall", "a < b"]
ACCENTED = ["São João", "Émile Dvořák", "Ångström", "Çelik", "Anaïs", "Íñigo", "MÖBIUS"]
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


def sentences(texts):
    return [sentence for text in texts for sentence in re.split(r"(?<=\.) ", text.strip())]


def read_sentences(path):
    """No sentence is cut by the end of a block, and no two cells are joined."""
    return sentences(srl_plugins.read_document(path).text.split("\n\n"))


def paragraphs(seed):
    return ["".join(text for text, _ in runs) for runs in prose(seed)]


def rows(seed):
    draw = random.Random(seed)
    return [
        [draw.choice(SUBJECTS), " ".join(map(draw.choice, (SUBJECTS, VERBS, OBJECTS))) + "."] * 2
        for _ in range(12)
    ]


LAYOUTS = {
    "justified": "body { columns: 2; text-align: justify }",
    "typewritten": "p { font-family: monospace; white-space: pre-wrap }",
    "spaced letters": "p { letter-spacing: 3px }",
    "grid": "table { border-collapse: collapse } td { border: 1px solid; vertical-align: top }",
    "bare table": "td { vertical-align: top }",
    "box on the right": "span { float: right; width: 35%; margin: 8px; border: 1px solid }",
    "box on the left": "span { float: left; width: 30%; margin: 0 16px; font-size: 20px }",
}


def laid_out(layout, seed):
    """Returns a page's body, and the texts of its blocks."""
    if "td {" in LAYOUTS[layout]:
        cells = ("".join(f"<td>{escape(cell)}" for cell in row) for row in rows(seed))
        return f"<table><tr>{'<tr>'.join(cells)}</table>", [*chain(*rows(seed))]
    if "box" in layout:
        text, box = "".join(paragraphs(seed)[:6]), "Visitors can reach the island by ferry."
        cut = text.index(" ", 200)
        return f"<p>{escape(text[:cut])}<span>{box}</span>{escape(text[cut:])}", [text, box]
    spaced = (escape(text).replace(". ", ".  ") for text in paragraphs(seed))
    return "".join(f"<p>{text.strip()}</p>" for text in spaced), paragraphs(seed)


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_a_browsers_layout_cuts_no_sentence_and_joins_no_cells(tmp_path):
    wrong = {}
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        tab = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for layout, seed in ((layout, seed) for layout in LAYOUTS for seed in range(2)):
            body, texts = laid_out(layout, seed)
            tab.set_content(f"<!DOCTYPE html><style>{LAYOUTS[layout]}</style>{body}")
            margin = dict.fromkeys(("top", "bottom", "left", "right"), "2cm")
            tab.pdf(path=tmp_path / "a.pdf", margin=margin)
            if (found := read_sentences(tmp_path / "a.pdf")) != sentences(texts):
                wrong[layout, seed] = set(found) ^ set(sentences(texts))
    assert wrong == {}


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdfLaTeX is not installed")
@pytest.mark.parametrize("seed", range(4))
def test_pdflatex_in_two_columns_with_accents(tmp_path, seed):
    draw = random.Random(seed)
    subjects, objects = [*SUBJECTS[:3], *ACCENTED], ["the office files", "item 12", *ACCENTED]
    verbs = [*VERBS[:3], "never acknowledged", "não pagou", "misrepresented"]

    def sentence():
        return " ".join(map(draw.choice, (subjects, verbs, objects))) + "."

    texts = [" ".join(sentence() for _ in range(draw.randint(1, 12))) for _ in range(50)]
    # A float goes to the top of a later column, which is mostly in the middle of a sentence.
    box = "Visitors can reach the island by ferry every day in summer."
    floated = rf"\begin{{figure}}[t]\fbox{{\parbox{{.9\linewidth}}{{{box}}}}}\end{{figure}}"
    body = "\n\n".join([*texts[:30], floated, *texts[30:]])
    # With no hyphens, the gaps are at their widest.
    (tmp_path / "a.tex").write_text(
        rf"\documentclass[twocolumn,{10 + seed % 3}pt]{{article}}\sloppy"
        rf"\hyphenpenalty={seed % 2 * 10_000} \begin{{document}}{body}\end{{document}}",
        encoding="utf-8",
    )
    subprocess.run(["pdflatex", "-interaction=batchmode", "a.tex"], cwd=tmp_path, check=True)
    found = read_sentences(tmp_path / "a.pdf")
    assert [text for text in found if text != box] == sentences(texts) and box in found


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
@pytest.mark.parametrize("kind", ["pdf:writer_pdf_Export", "docx:MS Word 2007 XML"])
def test_libreoffice(tmp_path, kind):
    for seed in range(3):
        (tmp_path / f"{seed}.html").write_text(page(seed), encoding="utf-8")
    command = ["soffice", "--headless", "--infilter=HTML (StarWriter)", "--convert-to", kind]
    subprocess.run([*command, "0.html", "1.html", "2.html"], cwd=tmp_path, check=True)
    for seed in range(3):
        assert read(tmp_path / f"{seed}.{kind.partition(':')[0]}") == written(seed)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdfLaTeX is not installed")
def test_pdflatex_with_bitmap_fonts(tmp_path):
    texts = [
        "The office staff did not find the “difficult” files—or the flat—in 1990–91.",
        "Erdős and Łukasz paid £5 or €6 for Straße and cœur at 20 °C.",
    ]
    # With no map of fonts, it uses bitmaps even where outlines are installed.
    (tmp_path / "a.tex").write_text(
        r"\documentclass{article}\usepackage[T1]{fontenc}\pdfmapfile{}\begin{document}"
        rf"{texts[0]}\begin{{itemize}}\item {texts[1]}\end{{itemize}}\end{{document}}",
        encoding="utf-8",
    )
    subprocess.run(["pdflatex", "-interaction=batchmode", "a.tex"], cwd=tmp_path, check=True)
    assert read_sentences(tmp_path / "a.pdf") == [texts[0], f"• {texts[1]}"]


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_stretches_a_broken_line_and_centres_cells(tmp_path):
    ban = "Must not smoke in the flat or in the shared parts of the building at any time, " * 2
    cells = ["Tenant", f"{ban}or outside", "Landlord", "Repairs the roof"]
    lines = ["The tenant shall pay the rent on the first day", "of each month and never", "later."]
    table = "<table border=1 cellspacing=0><tr><td>{}<td>{}<tr><td>{}<td>{}".format(*cells)
    (tmp_path / "a.html").write_text(f"<p align=justify>{'<br>'.join(lines)}{table}")
    command = ["soffice", "--headless", "--infilter=HTML (StarWriter)", "--convert-to"]
    subprocess.run([*command, "pdf:writer_pdf_Export", "a.html"], cwd=tmp_path, check=True)
    first, *rest = read_sentences(tmp_path / "a.pdf")
    assert first == " ".join(lines)
    assert sorted(rest) == sorted(cells)
