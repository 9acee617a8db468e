"""Walks a page's elements in order, and gathers their text into blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from srl_plugins.core import limits
from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.counters import written
from srl_plugins.formats.documents.html.elements import Context, Place, entered
from srl_plugins.formats.documents.inline import Inline
from srl_plugins.formats.documents.left_out import LeftOut
from srl_plugins.formats.documents.listings import is_code, is_prose
from srl_plugins.formats.documents.wrapping import has_stop
from srl_plugins.formats.raw_text import mend_breaks, plain_letters

# What these hold is for programs.
_NOT_TEXT = frozenset("script style template iframe noembed noframes annotation metadata".split())
_UNTYPED = frozenset("hidden password checkbox radio file image range color".split())
_LANGUAGE = re.compile(r"\b(language|lang|highlight)-(?!(text|txt|plain\w*|none|markdown|md)\b)")
_FIRSTS = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_FIRSTS |= {"lower-roman": "i", "upper-roman": "I", "decimal": "1"}
# A line's end that is shown.
_BREAK = "\0"
_MOST_WORDS_IN_A_MENU = 4


@dataclass
class _List:
    # The first of its series of numbers, if it has numbers.
    first: str | None
    count: int
    step: int


@dataclass
class Walk:
    styles: dict[int, dict[str, str]]
    has_navigation: bool
    _open: list[Context] = field(default_factory=lambda: [Context()])
    _lists: list[_List] = field(default_factory=list)
    _inline: Inline = field(default_factory=Inline)
    # Where each of the block's pieces that has a word stands.
    _worded: list[Context] = field(default_factory=list)
    # Of an item that has begun, and has had no text yet. It is empty for a bullet.
    _number: str | None = None
    # Whether the block is in a listing that names its programming language.
    _is_program: bool = False

    def blocks(self, body: Any) -> Iterator[Block | LeftOut]:
        # None stands for the end of the element that was opened last.
        waiting = [body]
        while waiting:
            node = waiting.pop()
            if node is None:
                yield from self._close()
            elif node.is_text_node:
                self._add(node.text_content)
            elif node.tag == "br":
                self._add(_BREAK)
            elif node.tag == "noscript":
                text = " ".join(re.sub(r"<[^<>]*>", " ", node.text()).split())
                yield from [LeftOut(text, "hidden")] if text else ()
            elif node.is_element_node and node.tag not in _NOT_TEXT:
                yield from self._enter(node)
                waiting += [None, *reversed(list(node.iter(include_text=True)))]

    def _enter(self, node: Any) -> Iterator[Block | LeftOut]:
        style, tag = self.styles.get(node.mem_id, {}), node.tag
        context = entered(node, style, self._open[-1])
        limits.check_depth(context.depth, "elements")
        yield from self._edge(context)
        self._open.append(context)
        if tag in ("ol", "ul"):
            self._lists.append(_list(node, style))
        elif tag == "li" and context.reason != "hidden":
            self._number = self._counted(node, style)
        elif tag == "pre":
            holders = filter(None, (node, node.css_first("code"), node.parent.parent))
            names = " ".join(holder.attributes.get("class") or "" for holder in holders)
            self._is_program = _LANGUAGE.search(names) is not None
        elif tag == "q":
            self._add("“")
        elif tag == "input" and (node.attrs.get("type") or "").lower() not in _UNTYPED:
            self._add(node.attrs.get("value") or "")
        elif tag == "img" and (text := (node.attrs.get("alt") or "").strip()):
            yield LeftOut(text, "description of a picture")

    def _close(self) -> Iterator[Block | LeftOut]:
        context = self._open[-1]
        if context.tag == "q":
            self._add("”")
        yield from self._edge(context)
        self._open.pop()
        if context.tag in ("ol", "ul"):
            self._lists.pop()
        elif context.tag == "li":
            self._number = None
        elif context.tag == "pre":
            self._is_program = False

    def _edge(self, context: Context) -> Iterator[Block | LeftOut]:
        """At an element's start or end. One that is not shown does not part the text around it."""
        if context.is_block and not (context.reason == "hidden" and self._worded):
            yield from self._take()
        elif context.is_box or context.is_block:
            self._inline.add(" ", context.reason or context.height)

    def _counted(self, item: Any, style: dict[str, str]) -> str:
        if not self._lists or (current := self._lists[-1]).first is None:
            return ""
        current.count = _integer(item.attrs.get("value"), current.count + current.step)
        first = _first(style, current.first)
        return f"{written(current.count, first)}." if first else ""

    def _add(self, text: str) -> None:
        context = self._open[-1]
        reason = context.reason or ("hidden" if context.invisible else None)
        if reason:
            self._inline.add(text.replace(_BREAK, " "), reason)
            return
        self._inline.add(
            text.replace("\n", _BREAK) if context.keeps_lines else text, context.height
        )
        if any(map(str.isalnum, text)):
            self._worded.append(context)

    def _take(self) -> Iterator[Block | LeftOut]:
        if not self._inline.pieces:
            return
        (joined, left_out), worded, self._worded = self._inline.take(), self._worded, []
        lines = mend_breaks(plain_letters(joined)).split(_BREAK)
        whole = "\n".join(" ".join(line.split()) for line in lines).strip()
        context = self._open[-1]
        for text in filter(None, re.split(r"\n{2,}", whole) if context.keeps_lines else [whole]):
            number, self._number = self._number, None
            if reason := self._reason(text, worded):
                yield LeftOut(text, reason)
            elif context.is_note:
                yield Block(text, Role.ASIDE, quote_depth=context.quote_depth)
            else:
                role = Role.ASIDE if context.level else Role.PARAGRAPH
                role = Role.HEADING if context.is_heading else role if number is None else Role.ITEM
                yield from [LeftOut(number, "automatic number")] if number else ()
                block = Block(text, role, context.level or None, number=number or "")
                yield block._replace(quote_depth=context.quote_depth)
        yield from left_out

    def _reason(self, text: str, worded: list[Context]) -> str | None:
        """Why a block is left out. Its element alone is not enough: its words must agree."""
        if not worded:
            return None
        is_listing = any(context.tag == "pre" for context in self._open)
        all_code = all(context.is_code for context in worded) and not worded[0].is_heading
        if self._is_program or (is_listing and all_code and not is_prose(text)):
            return "code"
        if (is_listing or all_code) and is_code(text):
            return "code"
        place = min(context.place for context in worded) if self.has_navigation else Place.CONTENT
        all_links, words = all(context.is_link for context in worded), len(text.split())
        if place is Place.NAVIGATION:
            has_prose = (has_stop(text) and words > 1) or is_prose(text)
            return "navigation" if all_links or not has_prose else None
        is_menu = all_links and not (worded[0].is_heading or has_stop(text))
        links = len(set(map(id, worded)))
        is_short = words <= _MOST_WORDS_IN_A_MENU * links
        return "navigation" if place is Place.NAMED and is_menu and is_short else None


def _list(node: Any, style: dict[str, str]) -> _List:
    attributes = node.attributes
    first = attributes.get("type") if attributes.get("type") in ("a", "A", "i", "I") else "1"
    step = -1 if "reversed" in attributes else 1
    start = 1 if step == 1 else sum(child.tag == "li" for child in node.iter())
    count = _integer(attributes.get("start"), start) - step
    return _List(_first(style, first if node.tag == "ol" else None), count, step)


def _first(style: dict[str, str], default: str | None) -> str | None:
    names = set(style.get("list-style", "").split()) - {"inside", "outside"}
    return _FIRSTS.get(names.pop()) if names else default


def _integer(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"-?\d{1,9}", text) else default
