"""A PDF's text. It has only characters at places, so its structure is inferred from the layout."""

from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.left_out import LeftOut, Notice
from srl_plugins.formats.documents.pdf.furniture import without_furniture
from srl_plugins.formats.documents.pdf.layout import to_blocks
from srl_plugins.formats.documents.pdf.line_numbers import without_line_numbers
from srl_plugins.formats.documents.pdf.lines import Page
from srl_plugins.formats.documents.pdf.order import in_reading_order
from srl_plugins.formats.documents.pdf.pages import read_pages
from srl_plugins.formats.documents.wrapping import has_stop


def read(path: Path) -> Iterator[Block | LeftOut | Notice]:
    scanned: list[int] = []
    left_out: list[LeftOut] = []
    # Text that is turned is given after the paragraph that is under way on its page.
    turned: list[Block] = []

    def prepared() -> Iterator[Page]:
        for page in read_pages(path):
            lines, numbers = without_line_numbers(page.lines)
            left_out.extend(page.left_out)
            left_out.extend(LeftOut(number, "line number", page.number) for number in numbers)
            turned.extend(
                Block(text, Role.ASIDE, pages=((0, page.number),)) for text in page.turned
            )
            if page.is_picture:
                scanned.append(page.number)
                stamps = [line for line in lines if not has_stop(line.text)]
                left_out.extend(
                    LeftOut(line.text, "stamp on a scan", page.number) for line in stamps
                )
                lines = [line for line in lines if line not in stamps]
            yield page._replace(lines=in_reading_order(lines))

    is_empty = True
    for block in to_blocks(without_furniture(prepared(), left_out)):
        is_empty = False
        while turned and turned[0].pages[0][1] < block.pages[0][1]:
            yield turned.pop(0)
        yield block
        yield from left_out
        left_out.clear()
    if is_empty and not turned:
        raise InputError("the PDF has no text: it is scanned, or blank. Run OCR on it first")
    yield from turned
    yield from left_out
    if scanned:
        listed = ", ".join(map(str, scanned))
        yield Notice(f"passed over pages that are scanned, or are only pictures: {listed:.200}")
