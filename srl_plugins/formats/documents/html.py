"""The text of a web page, parsed as a browser does, without its code, scripts and navigation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.wrapping import has_stop
from srl_plugins.formats.lines import Undecodable, placed_lines, whole_text
from srl_plugins.formats.raw_text import mend_breaks, plain_letters

_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_BLOCKS = _HEADINGS | frozenset(
    "address article aside blockquote body caption center dd details dir div dl dt fieldset "
    "figcaption figure footer form header hgroup hr legend li main menu ol p section summary "
    "table td th tr ul".split()
)
# What is no prose, or is not shown, or is struck out.
_UNREAD = (
    "head, script, style, template, noscript, pre, xmp, svg, canvas, iframe, object, audio, video, "
    "select, textarea, button, rt, rp, annotation, del, s, strike, dialog:not([open]), "
    "[hidden]:not([hidden=until-found]), .math.block, math[display=block], .footnote-ref, "
    ".footnote-backref, .headerlink, .mw-editsection, .mw-cite-backlink, .sr-only, .visually-hidden"
)
_NOT_SHOWN = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|mso-list\s*:\s*ignore")
_NAVIGATION = ", ".join(
    [
        "nav, [aria-hidden=true], body > footer, body > div > footer",
        *(f"[role={role}]" for role in "navigation banner contentinfo search menu dialog".split()),
        *(
            f".{name}, #{name}"
            for name in "nav navbar navigation navbox menu sidebar breadcrumb breadcrumbs toc "
            "pagination footer site-footer site-header cookie-banner skip-link".split()
        ),
    ]
)
# A footnote's mark, in a superscript.
_MARK = re.compile(r"\s*(\[[^\]]{1,30}\]|[*†‡]+)\s*")
# A browser's parser takes quadratic time over these, so they are counted first.
_CONTAINER = re.compile(r"(?i)<(/?)(?:div|ul|ol|dl|blockquote|section|article|center)\b")
_DECLARED = re.compile(rb"(?i)<meta[^>]+charset|^\xff\xfe|^\xfe\xff")
_BREAK = "\0"


def read(path: Path, encoding: str | None = None) -> Iterator[Block]:
    """With no `encoding`, a page that is not UTF-8 has the one that it declares."""
    try:
        return blocks_of(decoded(path, encoding))
    except Undecodable:
        from selectolax.lexbor import LexborHTMLParser

        content = path.read_bytes()
        if not encoding and _DECLARED.search(content[:1024]):
            page = LexborHTMLParser(content, encoding=True).raw_html.decode(errors="replace")
            if "\ufffd" not in page:
                return blocks_of(page)
        raise


def decoded(path: Path, encoding: str | None) -> str:
    limits.check_size(path.stat().st_size, limits.MAX_MARKUP_BYTES, "it is")
    try:
        return "".join(whole_text(placed_lines(path, encoding)))
    except InputError as error:
        # The caller names the file as the user did.
        raise type(error)(str(error).removeprefix(str(path)).lstrip(",: ")) from None


def blocks_of(page: str, whole_page: bool = True) -> Iterator[Block]:
    """Only a `whole_page` has navigation."""
    from selectolax.lexbor import LexborHTMLParser

    depths = accumulate(-1 if slash else 1 for slash in _CONTAINER.findall(page))
    # An element may be closed by another's end, so this count runs high.
    limits.check_depth(max(depths, default=0) // 5, "elements")
    tree = LexborHTMLParser(page, scripting=True)
    if tree.body is None:
        return iter(())
    unread = tree.css(_UNREAD)
    unread += [node for node in tree.css("[style]") if _NOT_SHOWN.search(node.attrs["style"] or "")]
    unread += [node for node in tree.css("sup") if _is_mark(node)]
    # A page may be hidden until its script has run, or be one preformatted text.
    left_out = {node.mem_id for node in unread} - {tree.body.mem_id}
    if whole_page:
        left_out |= {node.mem_id for node in _navigation(tree)}
    return _Walk(left_out, whole_page).blocks(tree.body)


def _is_mark(node: Any) -> bool:
    text, before = node.text(), node.prev.text()[-1:] if node.prev else ""
    linked = node.css_first("a") is not None or node.parent.tag == "a"
    return bool(linked or _MARK.fullmatch(text) or (text.isdigit() and before in tuple('.,;:"”)')))


def _navigation(tree: Any) -> Iterator[Any]:
    """Where a page marks its main content, that is all but it and the title."""
    mains = [node for node in tree.css("main, [role=main]") if node.text(strip=True)]
    kept, around = {node.mem_id for node in mains}, {}
    for node in mains + (tree.css("h1") if mains and not mains[0].css_first("h1") else [])[:1]:
        kept.add(node.mem_id)
        while (node := node.parent) is not None and node.mem_id not in around:
            around[node.mem_id] = node
    for identity, parent in around.items():
        if identity not in kept:
            children = parent.iter(include_text=True)
            yield from (
                node for node in children if not (node.mem_id in kept or node.mem_id in around)
            )
    # A wrapper of the whole page may have such a name as `sidebar`.
    prose = sum(len(node.text()) for node in tree.css("p"))
    for node in tree.css(_NAVIGATION):
        if node.mem_id in around or node.tag in ("body", *_HEADINGS):
            continue
        if node.tag == "nav" or 2 * sum(len(inner.text()) for inner in node.css("p")) <= prose:
            yield node


@dataclass
class _Walk:
    left_out: set[int]
    has_navigation: bool
    # The tags that are open, and the text since the last block, with whether each piece is prose.
    tags: list[str] = field(default_factory=list)
    pieces: list[tuple[str, bool]] = field(default_factory=list)
    # Whether an item has begun, and has had no text yet.
    new_item: bool = False

    def blocks(self, body: Any) -> Iterator[Block]:
        # None stands for the end of the element that was opened last.
        waiting = [body]
        while waiting:
            node = waiting.pop()
            if node is None:
                yield from self._block() if self.tags[-1] in _BLOCKS else ()
                self.tags.pop()
            elif node.mem_id in self.left_out:
                yield from self._block() if node.tag in _BLOCKS or node.tag == "pre" else ()
            elif node.is_text_node:
                is_link = self.has_navigation and "a" in self.tags
                self.pieces.append((node.text_content, not (is_link or "code" in self.tags)))
            elif node.tag == "br":
                self.pieces.append((_BREAK, False))
            elif node.is_element_node:
                yield from self._block() if node.tag in _BLOCKS else ()
                self.new_item |= node.tag == "li"
                is_anchor = node.tag == "a" and "href" not in node.attrs
                self.tags.append("span" if is_anchor else node.tag)
                limits.check_depth(len(self.tags), "elements")
                waiting += [None, *reversed(list(node.iter(include_text=True)))]

    def _block(self) -> Iterator[Block]:
        pieces, self.pieces = self.pieces, []
        joined = mend_breaks(plain_letters("".join(text for text, _ in pieces)))
        text = "\n".join(" ".join(line.split()) for line in joined.split(_BREAK)).strip()
        if not text:
            return
        is_heading, level = not _HEADINGS.isdisjoint(self.tags), self.tags.count("li")
        role = Role.ITEM if self.new_item else Role.ASIDE if level else Role.PARAGRAPH
        self.new_item = False
        # What is all links or all code is a menu or a listing, unless it is a sentence.
        has_prose = any(is_prose and any(map(str.isalnum, piece)) for piece, is_prose in pieces)
        if is_heading or has_prose or (" " in text and has_stop(text)):
            yield Block(text, Role.HEADING if is_heading else role, level or None)
