"""Reads a phrase of time, such as `late on Tuesday`, as what it says of a date."""

from functools import lru_cache
from typing import NamedTuple

from srl_plugins.languages import get_language
from srl_plugins.languages.date_words import DateWords

YEAR, MONTH, WEEK, DAY = "year", "month", "week", "day"
_MONTHS = 12


class Time(NamedTuple):
    """What the words say. The rest must come from the document."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    # From 0, for Monday.
    weekday: int | None = None
    # For `last May`, `this May` and `next May`: -1, 0 and 1.
    which: int | None = None
    # `last year` is a `shift` of -1 in the `unit` of a year, from the document's date.
    unit: str | None = None
    shift: int = 0
    # `the following year` is counted from the year that the text last spoke of instead.
    is_onward: bool = False
    # `by Friday` dates what is still to come, but what is past may have been at any time before.
    is_deadline: bool = False


@lru_cache(maxsize=4096)
def time_of(phrase: str, language: str) -> Time | None:
    """Returns None unless the phrase names one date. A range, a list and a habit do not, nor does
    `since 1891`. `3/4/1991` could be read in two ways.
    """
    known = get_language(language).date_words
    phrase = " ".join(phrase.split())
    if not (opening := known.opening.match(phrase)):
        return None
    for form in known.forms:
        if found := form.match(phrase, opening.end()):
            groups = {name: text.lower() for name, text in found.groupdict().items() if text}
            is_deadline = bool(groups.pop("deadline", None) or opening.groupdict().get("deadline"))
            time = _time(groups, known) if known.closing.match(phrase, found.end()) else None
            return time._replace(is_deadline=is_deadline) if time else None
    return None


def _time(groups: dict[str, str], known: DateWords) -> Time | None:
    unit = known.units.get(groups.pop("unit", ""))
    values = {
        name: int(text) if text.isdecimal() else known.numbers.get(text)
        for name, text in groups.items()
    }
    numbers = {name: value for name, value in values.items() if value is not None}
    if len(numbers) < len(values):
        return None
    if "first" in numbers:
        low, high = sorted((numbers["first"], numbers["second"]))
        return Time(numbers["year"], low, high) if high > _MONTHS or high == low else None
    if "century" in numbers:
        return Time(100 * numbers["century"] + numbers["tens"] + numbers.get("ones", 0))
    if "near" in numbers:
        return Time(unit=DAY, shift=numbers["near"])
    shift = numbers.get("shift", 0) + numbers.get("onward", 0) - numbers.get("count", 0)
    year, month, day, weekday, which = map(numbers.get, Time._fields[:5])
    return Time(year, month, day, weekday, which, unit, shift, "onward" in numbers)
