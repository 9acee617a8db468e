"""A PDF's text. It has only characters at places, so its structure is inferred from the layout."""

from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.blocks import Block
from srl_plugins.formats.documents.pdf.furniture import without_furniture
from srl_plugins.formats.documents.pdf.layout import to_blocks
from srl_plugins.formats.documents.pdf.pages import Page, read_pages


def read(path: Path) -> Iterator[Block | str]:
    """Its blocks, and then a warning if some pages are only pictures."""
    scanned: list[int] = []

    def noting_scans() -> Iterator[Page]:
        for page in read_pages(path):
            scanned.extend([page.number] if page.is_picture else [])
            yield page._replace(lines=[]) if page.is_picture else page

    empty = True
    for block in to_blocks(without_furniture(noting_scans())):
        empty = False
        yield block
    if empty:
        raise InputError("the PDF has no text: it is scanned, or blank. Run OCR on it first")
    if scanned:
        listed = ", ".join(map(str, scanned))
        yield f"passed over pages that are scanned, or are only pictures: {listed:.200}"
