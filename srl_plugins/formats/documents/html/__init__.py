"""The text of a web page, parsed as a browser does, without its code, scripts and navigation."""

import re
from collections.abc import Iterator
from html import escape
from itertools import accumulate
from pathlib import Path

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.blocks import Block
from srl_plugins.formats.documents.html.published import published
from srl_plugins.formats.documents.html.styles import page_styles
from srl_plugins.formats.documents.html.walk import Walk
from srl_plugins.formats.documents.left_out import LeftOut
from srl_plugins.formats.lines import Undecodable, placed_lines, whole_text

LIBRARIES = {name: name for name in ("selectolax", "tinycss2")}
VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
# A browser's parser takes quadratic time over these, so they are counted first.
_CONTAINER = re.compile(r"(?i)<(/?)(?:div|ul|ol|dl|blockquote|section|article|center)\b")
_DECLARED = re.compile(rb"""(?i)<(?:meta[^<>]+charset|\?xml[^<>]+encoding)\s*=\s*["']?([\w:.-]+)""")
_SELF_CLOSED = re.compile(r"<([a-zA-Z][\w:-]*)((?:\s[^<>]*)?)/>")
# One in a script or a style sheet comes first there, or in a comment.
_CDATA = re.compile(r"(?s)(<(?:style|script)[^<>]*>[\s/*]*)?<!\[CDATA\[(.*?)\]\]>")


def read(path: Path, encoding: str | None = None) -> Iterator[Block | LeftOut]:
    """With no `encoding`, a page that is not UTF-8 has the one that it declares."""
    import webencodings

    # On the web, Latin-1 means Windows-1252.
    known = webencodings.lookup((encoding or "").replace("latin-1", "latin1"))
    try:
        return blocks_of(decoded(path, "cp1252" if known and "1252" in known.name else encoding))
    except Undecodable:
        if encoding or (page := as_declared(path.read_bytes())) is None:
            raise
        return blocks_of(page)


def as_declared(content: bytes) -> str | None:
    """In the encoding that a page names, or else UTF-8. None if its bytes do not fit that."""
    import webencodings

    declared = _DECLARED.search(content)
    encoding = webencodings.lookup(declared[1].decode()) if declared else None
    try:
        page: str = webencodings.decode(content, encoding or "utf-8", "strict")[0]
    except UnicodeError:
        return None
    return None if "\0" in page else page


def decoded(path: Path, encoding: str | None) -> str:
    limits.check_size(path.stat().st_size, limits.MAX_MARKUP_BYTES, "it is")
    try:
        return "".join(whole_text(placed_lines(path, encoding)))
    except InputError as error:
        # The caller names the file as the user did.
        cause = error.cause if error.line is None else f"line {error.line}: {error.cause}"
        raise type(error)(cause, advice=error.advice) from None


def blocks_of(
    page: str, whole_page: bool = True, date: str | None = None
) -> Iterator[Block | LeftOut]:
    """Only a `whole_page` has navigation, and states its own `date`."""
    from selectolax.lexbor import LexborHTMLParser

    page = _without_xml(page)
    depths = accumulate(-1 if slash else 1 for slash in _CONTAINER.findall(page))
    # An element may be closed by another's end, so this count runs high.
    limits.check_depth(max(depths, default=0) // 5, "elements")
    tree = LexborHTMLParser(page, scripting=True)
    if (title := tree.css_first("head > title")) and title.text().strip():
        yield LeftOut(" ".join(title.text().split()), "window title")
    date = date or (published(tree) if whole_page else None)
    if tree.body is not None:
        for found in Walk(page_styles(tree), whole_page).blocks(tree.body):
            yield found._replace(date=date) if date and isinstance(found, Block) else found
    for frame in tree.css("iframe[srcdoc]"):
        yield from blocks_of(frame.attrs["srcdoc"] or "", whole_page, date)


def _without_xml(page: str) -> str:
    """XHTML's own forms, as HTML writes them. To HTML, `<script/>` opens a script that
    never ends.
    """
    page = _CDATA.sub(lambda found: found[1] + found[2] if found[1] else escape(found[2]), page)
    return _SELF_CLOSED.sub(
        lambda tag: tag[0] if tag[1].lower() in VOID else f"<{tag[1]}{tag[2]}></{tag[1]}>", page
    )
