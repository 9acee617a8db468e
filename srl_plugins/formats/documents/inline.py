"""Puts a block's text together from pieces that are raised, lowered or left out."""

import re
from dataclasses import dataclass, field
from enum import Enum
from itertools import groupby

from srl_plugins.formats.documents.left_out import LeftOut

_RAISED = str.maketrans("0123456789+-−–=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_EXPONENT = re.compile(r"[-+−–=()\d]+")
_ORDINAL = re.compile(r"(?i)(st|nd|rd|th|d|er?|re|ème|[ºª°®™©]|tm|[ap]m)\W*")
_SIGN = re.compile(r"(\[[^\]]{1,30}\])+|[*†‡§]+")
_COUNTERS = re.compile(r"\d{1,3}([,–-] ?\d{1,3})*")
# A number that is raised after a word, a year or a stop is no power. After `m` or `10` it may be.
_TAKES_NO_POWER = re.compile(
    r"""([^\W\d_]{3}(?<!\bsin)(?<!\bcos)(?<!\btan)(?<!\blog)(?<!\bsec)(?<!\bmol)(?<!inch)\)?"""
    r"""|\S[.,;:?!]\)?|["”’%]|(?<![\d.,$£€])(1[5-9]|20)\d\d\)?)$"""
)


class Height(Enum):
    LEVEL = "level"
    RAISED = "raised"
    LOWERED = "lowered"


@dataclass
class Inline:
    """It is given the pieces in order. A piece's kind is its height, or why it is left out."""

    pieces: list[tuple[str, Height | str]] = field(default_factory=list)

    def add(self, text: str, kind: Height | str = Height.LEVEL) -> None:
        self.pieces.append((text, kind))

    def take(self, page: int | None = None) -> tuple[str, list[LeftOut]]:
        """Returns the text so far and what was left out of it, and starts afresh."""
        pieces, self.pieces = self.pieces, []
        kept: list[str] = []
        left_out = []
        for kind, run in groupby(pieces, lambda piece: piece[1]):
            text = "".join(text for text, _ in run)
            if isinstance(kind, str):
                left_out += [LeftOut(" ".join(text.split()), kind, page)] if text.strip() else []
            elif kind is Height.LEVEL or not text.strip():
                kept.append(text)
            else:
                before = "".join(kept[-8:])[-8:] if text == text.lstrip() else " "
                shown = (_raised if kind is Height.RAISED else _lowered)(before, text.strip())
                if not shown:
                    left_out.append(LeftOut(text.strip(), "footnote mark", page))
                kept.append(text.replace(text.strip(), shown))
        return "".join(kept), left_out


def _raised(before: str, text: str) -> str:
    """As plain text can show it, so that its digits join no number. A footnote's mark is empty."""
    if _SIGN.fullmatch(text) or (_COUNTERS.fullmatch(text) and _TAKES_NO_POWER.search(before)):
        return ""
    if _EXPONENT.fullmatch(text):
        return text.translate(_RAISED)
    if not before[-1:].isalnum() or _ORDINAL.fullmatch(text) or not any(map(str.isalnum, text)):
        return text
    if len(text) == 1 and _TAKES_NO_POWER.search(before):
        return ""
    if text.isalpha() and len(text) > 1 and before[-1].isalpha():
        return text
    return f"^({text})" if " " in text else f"^{text}"


def _lowered(before: str, text: str) -> str:
    """`CO2` is clear as it is, and `1012` for 101₂ is not."""
    return text.translate(_LOWERED) if before[-1:].isdigit() or before[-1:] == "/" else text
