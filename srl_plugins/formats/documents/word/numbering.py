"""The numbers that Word puts before paragraphs. A file stores only the rules for counting them."""

import re
from typing import Any

from srl_plugins.formats.documents.counters import Level, written
from srl_plugins.formats.documents.package import MAIN, find, integer, is_on, name_of, value
from srl_plugins.formats.documents.word.styles import Styles

_FIRSTS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_FIRSTS |= {"decimalZero": "01"}


class Numbering:
    """It is given the paragraphs in order."""

    def __init__(self, elements: list[Any], styles: Styles) -> None:
        def by_id(name: str) -> dict[str | None, Any]:
            named = (element for element in elements if name_of(element) == name)
            return {element.get(f"{MAIN}{name}Id"): element for element in named}

        self._lists, self._definitions, self._styles = by_id("num"), by_id("abstractNum"), styles
        # Lists of one definition count on from each other, unless one says that it starts again.
        self._counts: dict[Any, dict[int, int]] = {}
        self._started: set[tuple[str, int]] = set()

    def next(self, paragraph: Any) -> tuple[Level | None, str]:
        """Returns the paragraph's list and level, or None; and its number. A bullet is
        no number.
        """
        identity = self._styles.inherited(paragraph, "numPr/numId")
        if identity is None or identity == "0":
            return None, ""
        definition = self._definition(identity)
        levels, starts = self._levels(identity, definition)
        style = value(paragraph, "pPr/pStyle")
        linked = (at for at, level in levels.items() if style and value(level, "pStyle") == style)
        depth = integer(self._styles.inherited(paragraph, "numPr/ilvl"), next(linked, 0))
        if depth not in levels:
            return Level(identity, depth), ""

        def start(at: int) -> int:
            return starts.get(at, integer(value(levels[at], "start"), 0))

        counts = self._counts.setdefault(definition, {})
        if depth in starts and (identity, depth) not in self._started:
            self._started.add((identity, depth))
            counts.pop(depth, None)
        counts[depth] = counts[depth] + 1 if depth in counts else start(depth)
        for at, level in levels.items():
            if at < depth:
                counts.setdefault(at, start(at))
            elif at > depth and depth < integer(value(level, "lvlRestart"), at):
                counts.pop(at, None)
        return Level(identity, depth, _indent(levels[depth])), _label(levels, counts, depth)

    def _definition(self, identity: str) -> Any:
        """One that only names a style for lists gives way to that style's."""

        def of(identity: str | None) -> Any:
            found = self._lists.get(identity)
            return None if found is None else self._definitions.get(value(found, "abstractNumId"))

        definition = of(identity)
        linked = () if definition is None else self._styles.chain(value(definition, "numStyleLink"))
        return of(value(linked[0], "pPr/numPr/numId")) if linked else definition

    def _levels(self, identity: str, definition: Any) -> tuple[dict[int, Any], dict[int, int]]:
        """Returns each level's rules, and the numbers from which this list starts again."""
        if definition is None:
            return {}, {}
        levels = {_depth(level): level for level in definition.iterchildren(f"{MAIN}lvl")}
        starts = {}
        for override in self._lists[identity].iterchildren(f"{MAIN}lvlOverride"):
            if (level := find(override, "lvl")) is not None:
                levels[_depth(override)] = level
            if (start := value(override, "startOverride")) is not None:
                starts[_depth(override)] = integer(start, 1)
        return levels, starts


def _depth(level: Any) -> int:
    return integer(level.get(f"{MAIN}ilvl"), 0)


def _indent(level: Any) -> int:
    found = find(level, "pPr/ind")
    return 0 if found is None else integer(found.get(f"{MAIN}left") or found.get(f"{MAIN}start"), 0)


def _label(levels: dict[int, Any], counts: dict[int, int], depth: int) -> str:
    def counter(found: re.Match[str]) -> str:
        at = int(found[1]) - 1
        form = value(levels[at], "numFmt") if at in levels else None
        first = _FIRSTS.get(form or "", "1")
        if is_on(value(levels[depth], "isLgl")) and first.isalpha():
            first = "1"
        return "" if form == "none" else written(counts.get(at, 1), first)

    if value(levels[depth], "numFmt") == "bullet":
        return ""
    return re.sub(r"%([1-9])", counter, value(levels[depth], "lvlText") or "").strip()
