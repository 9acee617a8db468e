"""Word's fields. Each has instructions, which are not shown, and may have a result, which is.

Either part may hold other fields, and may span paragraphs.
"""

import re
from dataclasses import dataclass
from typing import Any

from srl_plugins.formats.documents import symbols
from srl_plugins.formats.documents.package import MAIN, find, integer, is_on, value

_SYMBOL = re.compile(r'(?i)\s*SYMBOL\s+"?(0x[\da-f]{1,5}|\d{1,5}|\S)"?(?=[\s\\]|$)')
_FONT = re.compile(r'(?i)\\f\s*(?:"([^"]*)"|([^\s\\]+))')
_BUTTON = re.compile(r"(?is)\s*(?:MACRO|GOTO)BUTTON\s+\S+\s(.*)")


@dataclass
class _Field:
    # Whether the file ever ends it. If not, it ends with its paragraph and hides no more.
    is_closed: bool
    instructions: str = ""
    in_result: bool = False
    has_result: bool = False


class Fields:
    """It is given the marks and the instructions of the fields within `container`, in order."""

    def __init__(self, container: Any) -> None:
        self._open: list[_Field] = []
        unclosed: list[Any] = []
        for mark in container.iter(f"{MAIN}fldChar"):
            if _kind(mark) == "begin":
                unclosed.append(mark)
            elif _kind(mark) == "end":
                del unclosed[-1:]
        self._unclosed = set(unclosed)

    @property
    def in_instructions(self) -> bool:
        return not all(field.in_result for field in self._open)

    def end_paragraph(self) -> None:
        self._open = [field for field in self._open if field.is_closed]

    def add_instructions(self, text: str) -> None:
        if self._open:
            self._open[-1].instructions += text

    def add_result(self) -> None:
        """Notes that text was shown."""
        for field in self._open:
            field.has_result = True

    def mark(self, mark: Any, font: str | None) -> str:
        """Takes a field's start, middle or end. Returns what Word draws there by itself."""
        if _kind(mark) == "begin":
            self._open.append(_Field(mark not in self._unclosed))
        elif self._open and _kind(mark) == "separate":
            self._open[-1].in_result = True
        elif self._open and not (field := self._open.pop()).has_result:
            return drawn(field.instructions, font)
        return ""


def _kind(mark: Any) -> str:
    return str(mark.get(f"{MAIN}fldCharType"))


def drawn(instructions: str, font: str | None) -> str:
    """Returns what a field shows that stores no result: a symbol, or a button's label."""
    if button := _BUTTON.match(instructions):
        return button[1].strip()
    if not (found := _SYMBOL.match(instructions)):
        return ""
    code, switches = found[1].lower(), instructions[found.end() :]
    number = int(code, 16) if code.startswith("0x") else integer(code, ord(found[1][0]))
    named = _FONT.search(switches)
    shown = symbols.shown(chr(number), named[1] or named[2] if named else font)
    is_ansi = shown == chr(number) and number < 256 and "\\u" not in switches
    return bytes([number]).decode("cp1252", "replace") if is_ansi else shown


def answer(mark: Any) -> str:
    """Returns what a form's box or list of choices shows."""
    if (box := find(mark, "ffData/checkBox")) is not None:
        return "☒" if is_on(value(box, "checked") or value(box, "default")) else "☐"
    if (choices := find(mark, "ffData/ddList")) is None:
        return ""
    entries = [entry.get(f"{MAIN}val", "") for entry in choices.iter(f"{MAIN}listEntry")]
    chosen = integer(value(choices, "result") or value(choices, "default"), 0)
    return "".join(entries[chosen : chosen + 1])
