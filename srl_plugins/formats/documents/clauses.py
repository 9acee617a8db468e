"""Follows a document's numbering, to give each block its clause, such as `5.5(b)`."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from srl_plugins.formats.documents.counters import Level, written
from srl_plugins.languages.markers import COUNTER, MARKER

# Wider than a marker's, since a clause's number is also judged by the one before it.
_DOTTED = r"\d{1,3}(?:\.\d{1,3})+"
_NUMBER = re.compile(
    rf"\s*(?:(?P<word>(?i:article|section|clause|rule)\s|§)\s*(?P<named>{_DOTTED}|\d{{1,4}}[A-Z]?|[IVXL]+)"
    rf"[.:]?|(?P<dotted>{_DOTTED})\.?|\(?(?P<bracketed>{COUNTER})\)|(?P<plain>{COUNTER})\.?)"
    r"(?=[\s(]|$)"
)
# What follows a clause's number, and does not follow a quantity such as `2.5 GB`.
_OPENING = re.compile(
    r"""\s*(?:\(\w{1,4}\)|["“‘']?(?!(?i:[mb]illion|trillion|thousand|per ?cent))"""
    r"(?:[A-Z][a-z]+\b(?<!Hz)|[A-Z]{4}|(?:A|I|THE|NO|USE) ))"
)
_TITLE = re.compile(r"\s*[A-Z][^\s]*(\s+\S+){0,7}(?<![.,;:!?])(?<! and)(?<! or)\s*")
_CLOSING = re.compile(
    r"(?i)\s*(in witness|(signed|executed) (by|for|as|on)\b|this \w+ has been ent)"
)
_SERIES = {first: {written(number, first): number for number in range(1, 53)} for first in "aAiI"}
_DEEPEST = 10


class _Number(NamedTuple):
    counter: str
    # What the numbers of one list share: `dotted`, `bracketed`, `plain`, or a word such as `rule`.
    form: str
    # Its list, where the format tells it.
    level: Hashable = None
    is_heading: bool = False
    # Whether the paragraphs after it are its own, as they are after a heading.
    holds: bool = False
    # The first of its series: `1`, `a`, `A`, `i` or `I`.
    first: str = "1"

    def value(self, first: str) -> int | None:
        """Its place in that series. That of `5.2` is 5."""
        if first != "1":
            return _SERIES[first].get(self.counter)
        digits = re.match(r"\d+", self.counter)
        return int(digits[0]) if digits else None


def _is_within(level: Hashable, outer: Hashable) -> bool:
    """Whether Word sets one list's items within another's."""
    if not (isinstance(level, Level) and isinstance(outer, Level)):
        return False
    return level.depth > outer.depth or level.indent > outer.indent


def _cited(numbers: list[_Number]) -> str:
    """Returns them as a contract refers to its own clause: `2.1(a)`, `2(1)` or `2(a)(1)`."""
    top, *rest = numbers
    cited = f"({top.counter})" if top.form == "bracketed" else top.counter
    for number in rest:
        is_dotted = number.form != "bracketed" and number.first == "1" and cited[-1] != ")"
        cited += f".{number.counter}" if is_dotted else f"({number.counter})"
    return cited


@dataclass
class Clauses:
    """It is given a document's blocks in order."""

    # The latest number and those above it. A list may go on after text that is no part of it.
    _numbers: list[_Number] = field(default_factory=list)
    # How many of those the latest block is within.
    _depth: int = 0
    # Whether the latest block ended with a colon, had a number, and was an item with none.
    _leads_in: bool = False
    _numbered: bool = False
    _bulleted: bool = False
    # A number that had a block to itself, as in a table's cell.
    _waiting: str = ""

    def clause(
        self, text: str, number: str, level: Hashable, is_heading: bool, is_item: bool
    ) -> str | None:
        """Of the next block. `number` is its automatic one, which is not in its text."""
        waiting, self._waiting = self._waiting, ""
        if not number and len(text) < 12 and MARKER.fullmatch(text):
            self._waiting = text
            return None
        if waiting and len(text.split()) > 2:
            text = f"{waiting} {text}"
        numbered = self._read(number, text, level, is_heading) if number else False
        numbered = self._read(text, None, None, is_heading and not numbered) or numbered
        bulleted = not numbered and (is_item or MARKER.match(text) is not None)
        if not numbered:
            self._go_on(text, level, is_heading, bulleted)
        self._leads_in = text.rstrip().endswith((":", "—", "–", "-"))
        self._numbered, self._bulleted = numbered, bulleted
        if not self._depth:
            return None
        return _cited(self._numbers[: self._depth])

    def _read(self, label: str, body: str | None, level: Hashable, is_heading: bool) -> bool:
        """Takes the numbers that start `label`. With no `body`, they were typed and may be none."""
        at = 0
        while (found := _NUMBER.match(label, at)) and (not at or found["bracketed"]):
            form = found.lastgroup or ""
            rest = label[found.end() :] if body is None else body
            number = _Number(
                found[form], (found["word"] or form).strip().lower(), level, is_heading
            )
            if body is None and not self._is_number(number, found[0], rest):
                break
            titled = form == "plain" and level is None and not self._numbered
            holds = is_heading or form in ("dotted", "named") or (titled and _TITLE.fullmatch(rest))
            self._place(number._replace(holds=bool(holds)))
            at, level, is_heading = found.end(), None, False
        return at > 0

    def _is_number(self, number: _Number, typed: str, rest: str) -> bool:
        """And not a quantity, a date, an initial, or a mention such as `Section 5 applies`."""
        if number.form == "bracketed":
            return not rest.startswith("(") or _NUMBER.match(rest) is not None
        if number.form == "dotted":
            parts = number.counter.split(".")
            is_time = parts[1] == "00" or int(parts[1]) >= 30 or (parts[1] < "1" and len(parts) > 2)
            opens = typed.endswith(".") or rest.startswith("\t") or _OPENING.match(rest)
            return self._is_next(parts) or bool(opens and not is_time)
        if number.form != "plain":
            return re.match(r"(\(\w+\))*\s*([-–—]|[A-Z“\"]|$)|\s+\(\w+\)\s+[A-Z]", rest) is not None
        if typed.endswith("."):
            return rest[:1].isspace() and (number.is_heading or MARKER.match(typed) is not None)
        top = self._numbers[0].value("1") if self._numbers else 0
        in_turn = top is not None and number.counter == str(top + 1)
        return (
            in_turn and (number.is_heading or rest.startswith("\t")) and rest.strip()[:1].isupper()
        )

    def _is_next(self, parts: list[str]) -> bool:
        """Whether `5.3`, `5.2.1` or `6.1` comes after `5.2`."""
        if not self._numbers or not re.fullmatch(r"[\d.]+", self._numbers[0].counter):
            return False
        last, new = [*map(int, self._numbers[0].counter.split(".")), 0], list(map(int, parts))
        return (self._numbers[0].holds or self._leads_in) and any(
            new[: at + 1] == [*last[:at], last[at] + 1] and set(new[at + 1 :]) <= {1}
            for at in range(len(last))
        )

    def _place(self, number: _Number) -> None:
        at, first = (0, "1") if "." in number.counter else self._place_of(number)
        self._numbers[min(at, _DEEPEST) :] = [number._replace(first=first)]
        self._depth = len(self._numbers)

    def _place_of(self, number: _Number) -> tuple[int, str]:
        """Returns how many of the open numbers are above it, and the first of its series."""
        fits = [first for first in "1iIaA" if number.value(first)] or ["1"]
        first = min(fits, key=lambda first: number.value(first) or 0)
        starts = number.value(first) == 1
        inwards = list(enumerate(self._numbers))[::-1]
        for at, other in inwards:
            if number.level is not None and other.level == number.level:
                # A list that starts again may be under a later clause.
                return (min(at, self._depth) if starts else at), first
        is_named = number.form not in ("plain", "bracketed")
        outer = self._numbers[self._depth - 1].level if self._depth else None
        if starts and _is_within(number.level, outer):
            return self._depth, first
        for at, other in inwards:
            alike = other.form == number.form or (other.form == "dotted" and number.form == "plain")
            follows = number.value(other.first) == (other.value(other.first) or 0) + 1
            below = other.is_heading and not number.is_heading and at == self._depth - 1
            if alike and follows and not ((starts and self._leads_in) or (below and starts)):
                return at, other.first
        if starts and self._leads_in and not (number.is_heading or is_named):
            return self._depth, first
        for at, other in inwards:
            if (other.form, other.first) == (number.form, first) and at < self._depth:
                nested = other.is_heading > number.is_heading or (
                    isinstance(number.level, int) and (other.holds or other.level is not None)
                )
                if is_named or not (starts and nested):
                    return at, first
        top = self._numbers[0].form if self._depth else None
        if is_named:
            return int(top == "article" and number.form != top), first
        is_top = number.form == "plain" and first in "1I" and (number.is_heading or not starts)
        return (0 if is_top else self._depth), first

    def _go_on(self, text: str, level: Hashable, is_heading: bool, bulleted: bool) -> None:
        """Leaves the clauses that a block with no number is not surely within."""
        within = self._numbers[: self._depth]
        is_title = is_heading or (level is None and not bulleted and _TITLE.fullmatch(text))
        if is_title or _CLOSING.match(text):
            # `Article 5` may have its title on the next line.
            named = self._numbered and within[-1].form not in ("plain", "bracketed", "dotted")
            self._depth = self._depth if named else 0
        elif isinstance(level, int) and any(isinstance(other.level, int) for other in within):
            self._depth = sum(
                not isinstance(other.level, int) or other.level <= level - bulleted
                for other in within
            )
        elif not (self._leads_in or (bulleted and self._bulleted) or (level and not bulleted)):
            self._depth = max((at + 1 for at, other in enumerate(within) if other.holds), default=0)
