"""What an element does to the text within it, by its tag, its attributes and its style."""

import re
from enum import IntEnum
from typing import Any, NamedTuple

from srl_plugins.formats.documents.inline import Height
from srl_plugins.languages.markers import ROMAN

HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_PREFORMATTED = frozenset("pre xmp listing plaintext textarea".split())
_BLOCKS = (HEADINGS | _PREFORMATTED) | frozenset(
    "address article aside blockquote body caption center dd details dialog dir div dl dt fieldset "
    "figcaption figure footer form header hgroup hr legend li main menu nav ol p search section "
    "summary table td text th tr ul".split()
)
# Each is a box of its own within a line, so its words do not touch those around it.
_BOXES = frozenset("button input select option img label".split())
_REASONS = {
    **dict.fromkeys("del s strike".split(), "struck out"),
    **dict.fromkeys("canvas object audio video datalist title desc defs".split(), "hidden"),
    **dict.fromkeys("rt rp".split(), "pronunciation"),
}
# The classes that well-known generators of pages give.
_CLASSES = {
    **dict.fromkeys("footnote-ref footnote-backref footnote-back".split(), "footnote mark"),
    **dict.fromkeys("headerlink mw-editsection mw-cite-backlink".split(), "navigation"),
    **dict.fromkeys("sr-only visually-hidden katex-mathml".split(), "hidden"),
}
_HEIGHTS = {"sup": Height.RAISED, "super": Height.RAISED, "sub": Height.LOWERED}
_LANDMARKS = frozenset("navigation contentinfo search menu menubar".split())
_MENUS = frozenset(
    "nav navbar navigation navbox menu sidebar breadcrumb breadcrumbs toc pagination header footer "
    "banner site-footer site-header skip-link".split()
)
_NOTE = re.compile(rf"[\[(]?(\d{{1,3}}|[a-z]|{ROMAN}|[*†‡§]+|note \d+)[\])]?")


class Place(IntEnum):
    """How surely an element is no part of the content."""

    CONTENT = 0
    # Only its name says that it is a menu.
    NAMED = 1
    # Its tag or its role says so.
    NAVIGATION = 2


class Context(NamedTuple):
    """What holds within an element."""

    tag: str = ""
    depth: int = 0
    # Why its text is left out, if it is.
    reason: str | None = None
    # Unlike the other reasons, this can be undone further in.
    invisible: bool = False
    height: Height = Height.LEVEL
    place: Place = Place.CONTENT
    # How many lists' items it is within.
    level: int = 0
    quote_depth: int = 0
    is_heading: bool = False
    is_link: bool = False
    is_code: bool = False
    is_note: bool = False
    keeps_lines: bool = False
    # These are of the element itself. The last is for a row or a grid of boxes.
    is_block: bool = False
    is_box: bool = False
    has_boxes: bool = False


def entered(node: Any, style: dict[str, str], outer: Context) -> Context:
    tag, attributes, display = node.tag, node.attributes, style.get("display", "")
    classes = (attributes.get("class") or "").split()
    # A page may be hidden until its script has run.
    reason = None if tag == "body" else _reason(node, attributes, classes, style)
    visibility = "" if tag == "body" else style.get("visibility", "")
    spacing = style.get("white-space", "pre" if tag in _PREFORMATTED else "")
    is_block = tag in _BLOCKS or display in ("block", "flex", "grid", "list-item", "table-cell")
    height = _HEIGHTS.get(style.get("vertical-align", "")) or _HEIGHTS.get(tag, outer.height)
    if outer.tag in ("msup", "msub") and not _is_first(node):
        height = _HEIGHTS[outer.tag[1:]]
    return Context(
        tag,
        outer.depth + 1,
        outer.reason or reason,
        visibility in ("hidden", "collapse") or (outer.invisible and visibility != "visible"),
        Height.LEVEL if is_block else height,
        Place.CONTENT
        if tag == "main"
        else max(outer.place, _place(tag, attributes, classes, outer)),
        outer.level + (tag == "li"),
        outer.quote_depth + (tag == "blockquote"),
        outer.is_heading or tag in HEADINGS,
        outer.is_link or (tag == "a" and "href" in attributes),
        outer.is_code or tag == "code",
        outer.is_note or "footnotes" in classes or attributes.get("role") == "doc-endnotes",
        spacing.startswith(("pre", "break")) if spacing else outer.keeps_lines,
        is_block and not (display == "inline" and tag in ("div", "p")),
        tag in _BOXES or outer.has_boxes,
        display.endswith(("flex", "grid")),
    )


def _is_first(node: Any) -> bool:
    return next(node.parent.iter()).mem_id == node.mem_id


def _reason(
    node: Any, attributes: dict[str, str | None], classes: list[str], style: dict[str, str]
) -> str | None:
    tag = node.tag
    closed = attributes.get("hidden", "until-found") != "until-found" or (
        tag == "dialog" and "open" not in attributes
    )
    if style.get("display", "none" if closed else "") == "none":
        return "hidden"
    if decoration := style.get("text-decoration"):
        if "line-through" in decoration:
            return "struck out"
        if tag in ("s", "strike"):
            return None
    if tag == "option" and not _is_chosen(node):
        return "choice that is not selected"
    if (tag == "math" and attributes.get("display") == "block") or {"math", "block"} <= {*classes}:
        return "formula"
    if style.get("mso-list") == "ignore" and len(node.text().strip()) == 1:
        return "bullet"
    if tag in ("sup", "a") and _is_mark(node, attributes):
        return "footnote mark"
    return _REASONS.get(tag) or next((_CLASSES[name] for name in classes if name in _CLASSES), None)


def _is_chosen(option: Any) -> bool:
    """With none selected, the first is shown."""
    if "selected" in option.attrs:
        return True
    menu = option.parent.parent if option.parent.tag == "optgroup" else option.parent
    is_first = menu.css_first("option").mem_id == option.mem_id
    return is_first and menu.css_first("option[selected]") is None


def _is_mark(node: Any, attributes: dict[str, str | None]) -> bool:
    """Whether it is a raised link that only counts."""
    if node.tag == "a":
        return attributes.get("role") in ("doc-noteref", "doc-backlink")
    linked = node.parent.tag == "a" and node.parent.text().strip() == node.text().strip()
    links = [node] if linked else node.css("a")
    return bool(links) and all(_NOTE.fullmatch(link.text().strip()) for link in links)


def _place(
    tag: str, attributes: dict[str, str | None], classes: list[str], outer: Context
) -> Place:
    role = attributes.get("role")
    if tag == "nav" or role in _LANDMARKS or (tag == "footer" and outer.tag == "body"):
        return Place.NAVIGATION
    named = tag != "body" and not _MENUS.isdisjoint([tag, role, attributes.get("id"), *classes])
    return Place.NAMED if named else Place.CONTENT
