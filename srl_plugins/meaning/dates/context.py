"""What a document's earlier sentences tell of a date: its dateline, and the year of its story."""

import re

from srl_plugins.core.annotation import Annotation, Period
from srl_plugins.languages import get_language
from srl_plugins.languages.date_words import DateWords
from srl_plugins.meaning.dates.stated import stated_day

# A headline, a summary and a byline may come before a dateline.
_OPENING_SENTENCES = 6
# For so many sentences, a year that was named may still be the one that the text speaks of.
_LASTING = 8
_LONGEST_DATELINE = 160
_YEAR = re.compile(r"\d{4}")


def years_in(text: str, known: DateWords) -> list[int]:
    """Returns the years in which the text says that something happens."""
    return list(map(int, known.dated_year.findall(text)))


def sole_year(text: str, known: DateWords) -> int | None:
    """Returns the year in which the text says that something happens, if it speaks of no other."""
    years = {*years_in(text, known)}
    return years.pop() if len(years) == 1 == len({*known.any_year.findall(text)}) else None


class Dating:
    """It is given a document's sentences in order, and only looks back."""

    def __init__(self) -> None:
        self._day: str | None = None
        self._is_dated = False
        self._years: tuple[int, ...] = ()
        self._age = 0
        self._last_year: int | None = None
        self._has_day = False

    def add(self, annotation: Annotation) -> None:
        """Sets the sentence's `period`, and its document's date if a dateline gave that."""
        known, source = get_language(annotation.language).date_words, annotation.source
        text = annotation.text or " ".join(annotation.words)
        years = years_in(text, known) if _YEAR.search(text) else []
        stated = _dateline(text, known) if _YEAR.search(text, 0, _LONGEST_DATELINE) else None
        if source.document_date is None and source.quoted_from is None:
            if (
                stated
                and not self._is_dated
                and (source.sentence_number or 1) <= _OPENING_SENTENCES
            ):
                self._day, self._is_dated = stated, True
            elif stated and stated != self._day:
                # A diary, a log or several articles in one file: no one date holds for them all.
                self._day = None
            annotation.source = source.dated(self._day)
        self._age += 1
        if self._years and (self._age > _LASTING or known.of_the_present.search(text)):
            self._years, self._has_day = (), False
        annotation.period = Period(self._years, self._last_year, self._has_day)
        self._last_year = sole_year(text, known) if years else None
        if years and not stated:
            self._years, self._age = tuple(dict.fromkeys(years)), 0
            self._has_day = bool(known.whole_day.search(text))


def _dateline(text: str, known: DateWords) -> str | None:
    opening = " ".join(text[:_LONGEST_DATELINE].split())
    found = next(filter(None, (form.match(opening) for form in known.datelines)), None)
    return stated_day(found["date"]) if found else None
