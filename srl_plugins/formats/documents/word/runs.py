"""The text of a Word paragraph, and what is anchored in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from srl_plugins.formats.documents import symbols
from srl_plugins.formats.documents.inline import Height, Inline
from srl_plugins.formats.documents.package import MAIN, find, is_on, name_of, value
from srl_plugins.formats.documents.word.fields import Fields, answer, drawn
from srl_plugins.formats.documents.word.styles import Look, Styles

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_REASONS = {"del": "deleted", "moveFrom": "deleted", "rt": "pronunciation", "oMathPara": "formula"}
_UNSHOWN = "instructions of a field"
_PROPERTIES = frozenset({"pPr", "rPr", "sdtPr", "tblPr", "trPr", "tcPr", "sectPr"})
# A text box, notes, a diagram, a chart, WordArt, and another program's object.
_ANCHORS = frozenset(
    "txbxContent footnoteReference endnoteReference relIds chart textpath OLEObject".split()
)
_TEXTS = frozenset({"t", "delText", "sym", *_CHARACTERS})
# The parts of a formula, with what stands before and after each in plain text.
_AROUND = {"d": ("(", ")"), "rad": ("√(", ")"), "den": ("/", ""), "num": (" ", "")}
_HEIGHTS = {"sup": Height.RAISED, "sub": Height.LOWERED}


def reason_of(element: Any) -> str | None:
    """Why all that is within it is left out."""
    name = name_of(element)
    if name == "sdt":
        if value(element, "sdtPr/docPartObj/docPartGallery") == "Table of Contents":
            return "table of contents"
        return "placeholder" if is_on(value(element, "sdtPr/showingPlcHdr")) else None
    if name in ("tr", "tc"):
        deleted = find(element, "trPr/del" if name == "tr" else "tcPr/cellDel")
        return None if deleted is None else "deleted"
    return _REASONS.get(name)


def children(element: Any) -> Iterator[Any]:
    """Without properties. Of the forms that a thing has for newer and older programs, only one."""
    if name_of(element) == "AlternateContent":
        shown = _TEXTS | _ANCHORS
        forms = (form for form in element if any(name_of(inner) in shown for inner in form.iter()))
        return iter(next(forms, ()))
    return (child for child in element if name_of(child) not in _PROPERTIES)


@dataclass
class Runs:
    """It gathers paragraphs' text until that is taken."""

    styles: Styles
    fields: Fields
    inline: Inline = field(default_factory=Inline)
    # Each with the reason for which it is left out, if it is.
    anchors: list[tuple[Any, str | None]] = field(default_factory=list)
    all_bold: bool = True
    _style: str | None = None

    def read(self, paragraph: Any, reason: str | None) -> None:
        self._style = value(paragraph, "pPr/pStyle")
        self._within(paragraph, Look(reason or Height.LEVEL, None, False))
        self.fields.end_paragraph()

    def _within(self, parent: Any, look: Look) -> None:
        for element in children(parent):
            name = name_of(element)
            reason = look.kind if isinstance(look.kind, str) else None
            if name in _TEXTS:
                self._add(_text(element, name, look.font), look)
            elif name in _ANCHORS:
                self.anchors.append((element, _UNSHOWN if self.fields.in_instructions else reason))
                if is_on(element.get(f"{MAIN}customMarkFollows")):
                    look = look._replace(kind=reason or "footnote mark")
            elif name == "fldChar":
                self._add(answer(element), look)
                self._add(self.fields.mark(element, look.font), look)
            elif name == "instrText":
                self.fields.add_instructions("" if reason else element.text or "")
            elif name == "fldSimple" and next(element.iter(f"{MAIN}t", f"{MAIN}sym"), None) is None:
                self._add(drawn(element.get(f"{MAIN}instr", ""), look.font), look)
            elif name == "r":
                own = self.styles.look(element, self._style)
                keeps = reason or (own.kind is Height.LEVEL)
                self._within(element, own._replace(kind=look.kind) if keeps else own)
            else:
                kind = reason or reason_of(element) or _HEIGHTS.get(name, look.kind)
                before, after = _AROUND.get(name, ("", ""))
                self._add(before, look)
                self._within(element, look._replace(kind=kind))
                self._add(after, look)

    def _add(self, text: str, look: Look) -> None:
        if text and self.fields.in_instructions:
            self.inline.add(text, _UNSHOWN)
        elif text:
            self.inline.add(text, look.kind)
            self.fields.add_result()
            self.all_bold &= look.bold or text.isspace() or isinstance(look.kind, str)


def _text(element: Any, name: str, font: str | None) -> str:
    if name == "sym":
        code = int(element.get(f"{MAIN}char", "FFFD"), 16)
        return symbols.shown(chr(code), element.get(f"{MAIN}font"))
    return _CHARACTERS.get(name) or symbols.shown(element.text or "", font)
