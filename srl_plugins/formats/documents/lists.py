"""Finds what leads into each item of a list, such as `The buyer shall not:`."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from srl_plugins.languages.markers import DOTTED, MARKER

# An item may also have a number such as `2.1` before a small letter, as a decimal may.
_CLAUSE_NUMBER = re.compile(rf"\s*{DOTTED}\s+")
_LEADS_IN = re.compile(r"(:|:?\s*[-–—])$")
_ENDED = re.compile(r"""[.!?…]["'”’)\]]*$""")
_GOES_ON = re.compile(r"([,;]|[,;]\s+(and|or|nor|and/or))$")
_PARTED = re.compile(r";(\s+(and|or|nor|and/or))?$")
_LONGEST_LEAD_IN, _DEEPEST = 2_000, 20
_UNMARKED = "unmarked"


class _List(NamedTuple):
    level: Hashable
    lead_in: str | None
    # The marker of its latest item.
    marker: str


@dataclass
class Lists:
    """The lists that are open, the innermost last."""

    _open: list[_List] = field(default_factory=list)
    # The last sentence of the block before.
    _before: str = ""
    # A marker that had a block to itself, as in a table's cell.
    _marker: str = ""

    def close(self) -> None:
        self._open.clear()
        self._before = ""

    def lead_in(self, text: str, last_sentence: str, level: Hashable = None) -> str | None:
        """Of the next block. With no `level`, its marker tells if it is an item, and of what."""
        found = MARKER.match(text) or _CLAUSE_NUMBER.match(text)
        marker, body = (found[0], text[found.end() :]) if found else (self._marker, text.lstrip())
        self._marker = "" if body else marker
        if not body:
            return None
        before, lower = self._before, body[0].islower()
        if level is None:
            level = self._level_of(marker) if marker else self._unmarked(body)
        # The sentence without the marker, if it is the block's first.
        self._before = min(last_sentence, body, key=len).strip()
        if level is None:
            self._open.clear()
            return None
        levels = [opened.level for opened in self._open]
        if level in levels:
            lead_in = self._open[levels.index(level)].lead_in
            del self._open[levels.index(level) :]
        else:
            lead_in = self._opened_by(before, lower)
        self._open = [*self._open[-_DEEPEST:], _List(level, lead_in, marker.strip())]
        return lead_in

    def _opened_by(self, before: str, lower: bool) -> str | None:
        outer = self._open[-1].lead_in if self._open else None
        if not before or len(before) > _LONGEST_LEAD_IN or _ENDED.search(before):
            return None
        if _GOES_ON.search(before) and self._open:
            return outer
        if not (_LEADS_IN.search(before) or lower):
            return None
        lead_in = " ".join(before.split())
        # `shall not:` and then `(a) sell it to:` together lead into the inner list.
        if outer and lead_in[0].islower() and len(outer) < _LONGEST_LEAD_IN:
            return f"{_LEADS_IN.sub('', outer)} {lead_in}"
        return lead_in

    def _unmarked(self, body: str) -> Hashable:
        """Lines with no marker are items if they go on from a colon, in lower case or parted by
        semicolons.
        """
        listing = self._open and self._open[-1].level == _UNMARKED
        goes_on = self._before.endswith(":") or (listing and not _ENDED.search(self._before))
        is_parted = _PARTED.search(body.rstrip()[-10:]) or (
            listing and _PARTED.search(self._before)
        )
        return _UNMARKED if goes_on and (body[0].islower() or is_parted) else None

    def _level_of(self, marker: str) -> Hashable:
        """`(b)` has the level of `(a)`. `(i)` does only if it comes after `(h)`."""
        counter = marker.strip().strip("().")
        if counter.isalpha():
            earlier = marker.strip().replace(counter, chr(ord(counter[0]) - 1))
            follows = any(opened.marker == earlier for opened in self._open)
            roman = not follows and not counter.lower().strip("ivx")
            first = "i" if roman else "a"
            return marker.strip().replace(counter, first if counter.islower() else first.upper())
        if any(map(str.isdigit, counter)):
            return re.sub(r"\d+", "1", marker.strip()).rstrip(".")
        # Bullets of one kind differ in their indent.
        return marker.rstrip()
