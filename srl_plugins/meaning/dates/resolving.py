"""A fact's date in ISO 8601, as far as its words and its document fix it.

A wrong date is worse than none, so each doubt gives None.
"""

from collections.abc import Iterator
from datetime import date

from srl_plugins.core.annotation import AGREEMENT, Annotation
from srl_plugins.core.facts import Fact
from srl_plugins.languages import get_language
from srl_plugins.meaning.dates import counting
from srl_plugins.meaning.dates.context import sole_year, years_in
from srl_plugins.meaning.dates.phrases import DAY, YEAR, Time, time_of
from srl_plugins.meaning.dates.tense import FUTURE, PAST, PLANNED, PRESENT, tense_of

# No calendar reaches from a date outside these to the days around it.
_FIRST_DAY, _LAST_DAY = "0002", "9998"
_AHEAD = FUTURE, PLANNED


def date_of(fact: Fact, sentence: Annotation) -> str | None:
    """Returns such as `1891`, `1891-11` or `1891-11-03`."""
    if not fact.time:
        return None
    known = get_language(sentence.language).date_words
    phrases = {phrase: time_of(phrase, sentence.language) for phrase in fact.time.split(" | ")}
    unread = [phrase for phrase, time in phrases.items() if not time]
    is_habit = any(map(known.habit.match, unread))
    has_other_year = any(map(known.other_year.search, unread))
    times = {phrase: time for phrase, time in phrases.items() if time}
    dates = []
    for phrase, time in _with_years(times).items():
        if time.is_deadline and not fact.norm and _tense(phrase, fact, sentence) not in _AHEAD:
            continue
        if time.year is not None:
            dates.append(counting.written(time.year, time.month, time.day))
        elif time.is_onward:
            dates.append(_onward(time, phrase, sentence))
        elif time.unit or not (is_habit or (time.month and has_other_year)):
            dates.append(_counted(time, phrase, fact, sentence))
    found = sorted(filter(None, dates), key=len)
    return found[-1] if found and all(map(found[-1].startswith, found)) else None


def _with_years(times: dict[str, Time]) -> dict[str, Time]:
    """Returns the phrases that say most. `In 1990` lends its year to `in May`, and beside a date
    that needs no counting, a weekday says nothing.
    """
    if len(times) < 2:
        return times
    times = {text: one for text, one in times.items() if one.year or one.month or one.unit} or times
    lenders = [time for time in times.values() if time.year or time.unit == YEAR]
    if len(lenders) != 1:
        return times
    return {
        phrase: lenders[0]._replace(month=time.month, day=time.day)
        if time.month and not time.unit
        else time
        for phrase, time in times.items()
    }


def _onward(time: Time, phrase: str, sentence: Annotation) -> str | None:
    """`that year` needs the words before it to have spoken of one year."""
    known, before = get_language(sentence.language).date_words, _text(sentence).partition(phrase)[0]
    year = sole_year(before, known) if known.any_year.search(before) else sentence.period.last_year
    return None if year is None else counting.written(year + time.shift, time.month, time.day)


def _counted(time: Time, phrase: str, fact: Fact, sentence: Annotation) -> str | None:
    """Returns the date of a phrase that is counted from the document's own."""
    day = sentence.source.document_date
    if day is None or not _FIRST_DAY < day < _LAST_DAY:
        return None
    today, tense = date.fromisoformat(day), _tense(phrase, fact, sentence)
    known = get_language(sentence.language).date_words
    years = years_in(_text(sentence), known) or sentence.period.years
    if time.unit:
        # `Today it employs 300` means these days.
        if time.unit == DAY and not time.shift and tense == PRESENT:
            return None
        # In `"I leave tomorrow," he wrote on Monday`, the day is counted from his.
        if _is_quoted(fact.predicate_index, sentence) and (
            any(year < today.year for year in years)
            or (time.unit == DAY and not all(_is_today(one, today) for one in _unquoted(sentence)))
        ):
            return None
        return counting.shifted(time, today)
    # In an agreement, `on 1 May` is as often each year's.
    if sentence.genre == AGREEMENT:
        return None
    if time.month is None:
        # After `He came on 4 May 1990`, `on Tuesday` may well be of that week.
        is_elsewhere = sentence.period.has_day and today.year not in sentence.period.years
        return None if is_elsewhere else counting.weekday(time, today, tense)
    found = counting.in_a_year(time, today, tense)
    # After `He joined in 1990`, `He left in May` may well be of that year.
    rivals = [year for year in years if _may_be_meant(year, today, tense)]
    return None if found and time.which is None and {*rivals} - {int(found[:4])} else found


def _may_be_meant(year: int, today: date, tense: str | None) -> bool:
    return year >= today.year if tense == FUTURE else year <= today.year or tense != PAST


def _is_quoted(word: int | None, sentence: Annotation) -> bool:
    return word is not None and any(one.start <= word <= one.end for one in sentence.quotes)


def _unquoted(sentence: Annotation) -> Iterator[Time]:
    """Yields the times that the writer gives outside the sentence's quotations."""
    for predicate in sentence.predicates:
        for role in predicate.arguments:
            if role.role.endswith("TMP") and not _is_quoted(role.start, sentence):
                phrase = " ".join(sentence.words[role.start : role.end + 1])
                yield from filter(None, [time_of(phrase, sentence.language)])


def _is_today(time: Time, today: date) -> bool:
    return time in (Time(unit=DAY), Time(weekday=today.weekday()))


def _tense(phrase: str, fact: Fact, sentence: Annotation) -> str | None:
    """Returns the tense of the verb that a time belongs to. `agreed on Monday to sell` has two."""
    relation, letters = fact.places.get("relation", ()), "".join(phrase.split())
    for predicate in sentence.predicates:
        if predicate.index in relation and predicate.kind != "auxiliary":
            for role in predicate.arguments:
                words = sentence.words[role.start : role.end + 1]
                if role.role.endswith("TMP") and "".join(words).startswith(letters):
                    return tense_of(sentence, predicate.index)
    return None if fact.predicate_index is None else tense_of(sentence, fact.predicate_index)


def _text(sentence: Annotation) -> str:
    return " ".join((sentence.text or " ".join(sentence.words)).split())
