"""What reading a document costs beside labelling, and a long PDF's memory. The last line is JSON.

It needs Chromium and LibreOffice, which write the files from EWT's sentences.
"""

import json
import os
import subprocess
import time
from html import escape
from itertools import cycle, islice
from pathlib import Path
from textwrap import fill

import psutil
import pypdfium2
from common import SRL, WORK, corpus

import srl_plugins

PAGES, PARAGRAPHS_A_PAGE = 20, 6


def write_files(folder: Path) -> None:
    sentences = cycle(" ".join(found.words) for found in corpus("dev") if len(found.words) > 12)
    paragraphs = [" ".join(islice(sentences, 3)) for _ in range(PAGES * PARAGRAPHS_A_PAGE)]
    (folder / "text.md").write_text("\n\n".join(paragraphs), encoding="utf-8")
    mail = "From: ann@example.org\nSubject: News\n\n" + "\n\n".join(map(fill, paragraphs))
    (folder / "text.eml").write_text(mail, encoding="utf-8")
    page = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    (folder / "text.html").write_text(f'<meta charset="utf-8">{page}', encoding="utf-8")
    as_root = ["--no-sandbox"] * (os.geteuid() == 0)
    for command in (
        ["chromium", "--headless", *as_root, "--print-to-pdf=text.pdf", "text.html"],
        ["soffice", "--headless", "--convert-to", "docx:MS Word 2007 XML", "text.html"],
    ):
        subprocess.run(command, cwd=folder, check=True, capture_output=True)


def repeated(file: Path, pages: int) -> Path:
    source, copy = pypdfium2.PdfDocument(file), pypdfium2.PdfDocument.new()
    copy.import_pages(source, [page % len(source) for page in range(pages)])
    copy.save(path := file.with_stem(f"pages_{pages}"))
    return path


def peak_megabytes(file: Path) -> int:
    """Of `srl text` and its reader together, which is all that grows with the file."""
    process, peak = psutil.Popen([SRL, "text", "--sentences", file], stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        try:
            peak = max(peak, sum(one.memory_info().rss for one in [process, *process.children()]))
        except psutil.Error:
            break
        time.sleep(0.05)
    return round(peak / 1e6)


def main() -> None:
    (folder := WORK / "documents").mkdir(parents=True, exist_ok=True)
    write_files(folder)
    labeller, figures = srl_plugins.load(), {}
    for ending in ("md", "eml", "html", "docx", "pdf"):
        # The first reading starts the reader's process, which is kept.
        srl_plugins.read_document(folder / f"text.{ending}")
        start = time.perf_counter()
        document = srl_plugins.read_document(folder / f"text.{ending}")
        read = time.perf_counter()
        labeller.label(document)
        figures[f"{ending}_percent"] = round(100 * (read - start) / (time.perf_counter() - read), 1)
    for pages in (100, 1000):
        figures[f"megabytes_at_{pages}"] = peak_megabytes(repeated(folder / "text.pdf", pages))
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
