"""A Word file's text, as it reads with its tracked changes accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.zipped import unpacked
from srl_plugins.formats.raw_text import plain_letters

_MAIN = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted or moved away; a copy for older programs; the reading over a Japanese word; properties.
_UNREAD = frozenset({"del", "moveFrom", "Fallback", "rt", "pPr", "rPr", "sdtPr", "oMathPara"})
_HEADING = re.compile(r"heading \d|title")
_NOT_PROSE = re.compile(
    r"toc \d|contents \d|table of figures|.*preformatted.*|(source )?code( block)?"
)
_LONGEST_BOLD_HEADING = 100


def read(path: Path) -> Iterator[Block]:
    from docx.opc.package import OpcPackage
    from docx.oxml.parser import parse_xml

    main = OpcPackage.open(unpacked(path)).main_document_part
    parts = {
        link.reltype.rpartition("/")[2]: link.target_part
        for link in main.rels.values()
        if not link.is_external
    }

    def by_id(part: str, attribute: str) -> dict[str, Any]:
        elements = parse_xml(parts[part].blob) if part in parts else ()
        return {element.get(_MAIN + attribute): element for element in elements}

    notes = {f"{kind}Reference": by_id(f"{kind}s", "id") for kind in ("footnote", "endnote")}
    body = getattr(main, "element", None)
    body = parse_xml(main.blob) if body is None else body
    return _Reader(by_id("styles", "styleId"), notes).blocks(body)


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _find(element: Any, path: str) -> Any:
    return element.find(_MAIN + path.replace("/", f"/{_MAIN}"))


def _value(element: Any, path: str) -> str | None:
    """A property with no value is on."""
    found = _find(element, path)
    return None if found is None else found.get(f"{_MAIN}val", "1")


def _is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")


def _is_left_out(element: Any) -> bool:
    name = _name(element)
    if name == "r":
        marks = _find(element, "rPr")
        return marks is not None and any(
            _name(mark) in ("vanish", "strike", "dstrike") and _is_on(mark.get(f"{_MAIN}val", "1"))
            for mark in marks
        )
    if name == "sdt":
        contents = _value(element, "sdtPr/docPartObj/docPartGallery") == "Table of Contents"
        return contents or _is_on(_value(element, "sdtPr/showingPlcHdr"))
    return name in _UNREAD or (name == "tr" and _find(element, "trPr/del") is not None)


def _within(element: Any, *names: str) -> Iterator[Any]:
    """The outermost such elements that are not left out."""
    for child in element:
        if not _is_left_out(child):
            yield from [child] if _name(child) in names else _within(child, *names)


@dataclass
class _Reader:
    styles: dict[str, Any]
    notes: dict[str, dict[str, Any]]

    def blocks(self, container: Any, aside: bool = False) -> Iterator[Block]:
        """A paragraph's footnotes and text boxes come after it."""
        text, asides = "", []
        for paragraph in _within(container, "p"):
            for element in _within(paragraph, "t", "txbxContent", *_CHARACTERS, *self.notes):
                name = _name(element)
                if name == "txbxContent":
                    asides.append(element)
                elif name in self.notes:
                    note = self.notes[name].pop(element.get(f"{_MAIN}id"), None)
                    asides += [] if note is None else [note]
                else:
                    text += _CHARACTERS.get(name) or element.text or ""
            # With its mark deleted, a paragraph runs on into the next.
            if any(_find(paragraph, f"pPr/rPr/{mark}") is not None for mark in ("del", "moveFrom")):
                continue
            if block := self._block(paragraph, text):
                yield block._replace(role=Role.ASIDE) if aside else block
            for element in asides:
                yield from self.blocks(element, aside=True)
            text, asides = "", []
        if text.strip():
            yield Block(text.strip(), Role.PARAGRAPH)

    def _block(self, paragraph: Any, text: str) -> Block | None:
        text = "\n".join(" ".join(line.split()) for line in plain_letters(text).split("\n")).strip()
        styles = list(self._styles(_value(paragraph, "pPr/pStyle")))
        names = [(_value(style, "name") or "").lower() for style in styles]
        if not text or (names and _NOT_PROSE.fullmatch(names[0])):
            return None

        def inherited(path: str) -> str | None:
            values = (_value(holder, f"pPr/{path}") for holder in (paragraph, *styles))
            return next((value for value in values if value is not None), None)

        numbered = inherited("numPr/numId") not in (None, "0")
        level = (inherited("numPr/numId"), inherited("numPr/ilvl") or "0") if numbered else None
        outlined = inherited("outlineLvl") not in (None, "9")
        if outlined or any(map(_HEADING.fullmatch, names)) or _is_bold_line(paragraph, text):
            return Block(text, Role.HEADING, level)
        return Block(text, Role.ITEM if numbered else Role.PARAGRAPH, level)

    def _styles(self, identity: str | None) -> Iterator[Any]:
        """A style, and those that it is based on."""
        seen = set()
        while identity is not None and identity in self.styles and identity not in seen:
            seen.add(identity)
            yield self.styles[identity]
            identity = _value(self.styles[identity], "basedOn")


def _is_bold_line(paragraph: Any, text: str) -> bool:
    """Many people make a heading so, and use no style. A table's header is bold too."""
    if len(text) > _LONGEST_BOLD_HEADING or text[-1] in ".,;!" or text[0].islower():
        return False
    runs = [run for run in _within(paragraph, "r") if (run.findtext(f"{_MAIN}t") or "").strip()]
    in_cell = _name(paragraph.getparent()) == "tc"
    return bool(runs) and not in_cell and all(_is_on(_value(run, "rPr/b")) for run in runs)
