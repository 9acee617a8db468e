"""The blocks of a Word file: its paragraphs, each followed by its notes and text boxes."""

import email
import email.policy
import io
import re
from collections.abc import Iterator
from typing import Any

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents import html
from srl_plugins.formats.documents.blocks import Block, Role
from srl_plugins.formats.documents.left_out import LeftOut, Notice
from srl_plugins.formats.documents.listings import is_code
from srl_plugins.formats.documents.package import LINKS, MAIN, Package, find, name_of, value
from srl_plugins.formats.documents.word.fields import Fields
from srl_plugins.formats.documents.word.numbering import Numbering
from srl_plugins.formats.documents.word.runs import Runs, children, reason_of
from srl_plugins.formats.documents.word.styles import Styles
from srl_plugins.formats.raw_text import plain_letters

Found = Iterator[Block | LeftOut | Notice]
_HEADING = re.compile(r"heading \d|title")
_CONTENTS = re.compile(r"toc \d|contents \d|table of figures")
_CODE = re.compile(r".*preformatted.*|(source )?code( block)?")
_LONGEST_BOLD_HEADING = 100


def read_package(package: Package) -> Found:
    if (root := package.root(package.main)) is None:
        raise InputError("it is damaged: the part that holds its text is missing")
    reader = _Reader(package)
    yield from reader.blocks(root)
    for note in list(reader.notes.values()):
        yield from reader.blocks(note, "note that nothing refers to")
    for kind, reason in (("header", "header"), ("footer", "footer"), ("comments", "comment")):
        for part in package.roots(kind):
            yield from reader.blocks(part, reason)
    if reader.unread:
        yield Notice(f"passed over what is embedded in it: {', '.join(reader.unread):.200}")


def _paragraphs(parent: Any, reason: str | None) -> Iterator[tuple[Any, str | None]]:
    """And the files that stand among them. Each has the reason for which it is left out, if any."""
    for element in children(parent):
        if name_of(element) in ("p", "altChunk"):
            yield element, reason
        else:
            yield from _paragraphs(element, reason or reason_of(element))


class _Reader:
    def __init__(self, package: Package) -> None:
        self.package, self.styles = package, Styles(package.elements("styles"))
        self.numbering = Numbering(package.elements("numbering"), self.styles)
        self.notes = {
            (f"{kind}Reference", note.get(f"{MAIN}id")): note
            for kind in ("footnote", "endnote")
            for note in package.elements(f"{kind}s")
        }
        # The names of what could not be read, in order.
        self.unread: dict[str, None] = {}

    def blocks(self, container: Any, left_out: str | None = None) -> Found:
        runs, held = Runs(self.styles, Fields(container)), None
        for element, reason in _paragraphs(container, left_out):
            # No paragraph runs on out of its cell.
            if held is not None and held.getparent() is not element.getparent():
                yield from self._taken(held, runs, counted=False)
            held = None
            if name_of(element) == "altChunk":
                is_shown = reason is None and not runs.fields.in_instructions
                yield from self._inserted(element) if is_shown else ()
                continue
            runs.read(element, reason)
            # With its mark deleted or not shown, a paragraph runs on into the next.
            marks = (find(element, f"pPr/rPr/{mark}") for mark in ("del", "moveFrom"))
            if runs.fields.in_instructions or any(mark is not None for mark in marks):
                held = element
            else:
                yield from self._taken(element, runs, counted=reason is None)
        yield from () if held is None else self._taken(held, runs, counted=False)

    def _taken(self, paragraph: Any, runs: Runs, counted: bool) -> Found:
        text, left_out = runs.inline.take()
        anchors, bold, runs.anchors, runs.all_bold = runs.anchors, runs.all_bold, [], True
        level, number = self.numbering.next(paragraph) if counted else (None, "")
        text = "\n".join(" ".join(line.split()) for line in plain_letters(text).split("\n")).strip()
        styles = self.styles.chain(value(paragraph, "pPr/pStyle"))
        names = [(value(style, "name") or "").lower() for style in styles] or [""]
        yield from [LeftOut(number, "automatic number")] if number else ()
        if text and _CONTENTS.fullmatch(names[0]) and re.search(r"(\d|\b[ivx]+)$", text):
            yield LeftOut(text, "table of contents")
        elif _CODE.fullmatch(names[0]) and is_code(text):
            yield LeftOut(text, "code")
        elif text:
            is_heading = (
                self.styles.inherited(paragraph, "outlineLvl") not in (None, "9")
                or any(map(_HEADING.fullmatch, names))
                or (bold and _could_be_heading(paragraph, text))
            )
            role = Role.HEADING if is_heading else Role.ITEM if level else Role.PARAGRAPH
            yield Block(text, role, level, number=number)
        yield from left_out
        for anchor, reason in anchors:
            for found in self._anchored(anchor, reason):
                is_block = isinstance(found, Block)
                yield Block(found[0], Role.ASIDE) if is_block else found

    def _anchored(self, anchor: Any, reason: str | None) -> Found:
        name, texts = name_of(anchor), []
        if name == "txbxContent":
            yield from self.blocks(anchor, reason)
        elif (note := self.notes.pop((name, anchor.get(f"{MAIN}id")), None)) is not None:
            yield from self.blocks(note, reason)
        elif name == "OLEObject" and reason is None:
            self.unread[anchor.get("ProgID", "an object")] = None
        elif name == "textpath":
            texts = [anchor.get("string", "")]
        elif link := self.package.links.get(anchor.get(f"{LINKS}dm") or anchor.get(f"{LINKS}id")):
            root = self.package.root(link.part)
            paragraphs = () if root is None else root.iter("{*}p")
            texts = ["".join(run.text or "" for run in found.iter("{*}t")) for found in paragraphs]
        for text in filter(str.strip, texts):
            yield LeftOut(text, reason) if reason else Block(" ".join(text.split()))

    def _inserted(self, chunk: Any) -> Found:
        """Another file, which Word merges into this one when it opens it."""
        link = self.package.links.get(chunk.get(f"{LINKS}id"))
        name, content = (link.part, self.package.content(link.part)) if link else ("a file", None)
        if content is None or content.startswith((b"{\\rtf", b"\xd0\xcf")) or name.endswith(".xml"):
            self.unread[name] = None
        elif content.startswith(b"PK"):
            yield from read_package(Package(io.BytesIO(content)))
        elif (text := _text_of(content)) is None:
            self.unread[name] = None
        elif name.endswith(".txt"):
            lines = filter(str.strip, text.splitlines())
            yield from (Block(" ".join(line.split()), Role.PARAGRAPH) for line in lines)
        else:
            yield from html.blocks_of(text, whole_page=False)


def _text_of(content: bytes) -> str | None:
    """Of text, a web page, or a web page that is packed as a message."""
    if re.match(rb"(?i)\s*(mime-version|content-type|from):", content):
        body = email.message_from_bytes(content.lstrip(), policy=email.policy.default).get_body(
            ("html",)
        )
        return None if body is None else str(body.get_content())
    return html.as_declared(content)


def _could_be_heading(paragraph: Any, text: str) -> bool:
    """Many people make a heading with bold, and use no style. A table's header is bold too."""
    is_sentence = len(text) > _LONGEST_BOLD_HEADING or text[-1] in ".,;!" or text[0].islower()
    return not is_sentence and name_of(paragraph.getparent()) != "tc"
