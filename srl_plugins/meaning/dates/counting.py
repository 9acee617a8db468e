"""Counts from a document's date to the day, month or year that a `Time` names."""

from collections.abc import Iterator
from datetime import date, timedelta

from srl_plugins.meaning.dates.phrases import DAY, MONTH, WEEK, Time
from srl_plugins.meaning.dates.tense import FUTURE, PAST, PRESENT

# With no tense to go by, a month or a day that is at most so many days away is the one meant.
_NEAR = 62
# A tense that leads a year away from a day that is so near has more likely been misread.
_VERY_NEAR = 14


def written(year: int, month: int | None = None, day: int | None = None) -> str | None:
    """Returns it in ISO 8601, or None if the calendar has no such day."""
    try:
        whole = date(year, 1 if month is None else month, 1 if day is None else day).isoformat()
    except ValueError:
        return None
    return whole[: 4 if month is None else 7 if day is None else 10]


def shifted(time: Time, today: date) -> str | None:
    """Returns the date of `yesterday`, `last month`, `in May last year` and the like."""
    if time.unit == DAY:
        return (today + timedelta(time.shift)).isoformat()
    if time.unit == WEEK:
        assert time.weekday is not None
        return (today + timedelta(7 * time.shift + time.weekday - today.weekday())).isoformat()
    if time.unit == MONTH:
        year, month = divmod(12 * today.year + today.month - 1 + time.shift, 12)
        return written(year, month + 1)
    return written(today.year + time.shift, time.month, time.day)


def weekday(time: Time, today: date, tense: str | None) -> str | None:
    """Returns the date of `on Tuesday` or `last Tuesday`. News calls today by its name."""
    assert time.weekday is not None
    ahead, back = (time.weekday - today.weekday()) % 7, (today.weekday() - time.weekday) % 7
    days = None
    if time.which == -1:
        # On a Wednesday, `last Tuesday` may be yesterday or the week before.
        days = None if back == 1 else -(back or 7)
    elif time.which == 1:
        # On a Monday, `next Friday` may be in this week or in the next.
        days = None if time.weekday > today.weekday() else ahead or 7
    elif tense in (PAST, FUTURE):
        days = -back if tense == PAST else ahead
    elif tense is None and not ahead:
        days = 0
    return None if days is None else (today + timedelta(days)).isoformat()


def in_a_year(time: Time, today: date, tense: str | None) -> str | None:
    """Returns the date of `in May`, `last May` or `on 4 May`."""
    distances = dict(_distances(time, today))
    if not distances:
        return None
    nearest = min(distances, key=abs)
    before = max((days for days in distances if days < (time.which != -1)), default=None)
    after = min((days for days in distances if days > -(time.which != 1)), default=None)
    if time.which == 1:
        # In January, `next May` may be in this year or in the next.
        is_sure = after is not None and distances[after] > today.year
        days = after if is_sure else None
    elif time.which == -1:
        days = before
    elif tense in (PAST, FUTURE):
        days = before if tense == PAST else after
        days = None if days != nearest and abs(nearest) <= _VERY_NEAR else days
    elif tense == PRESENT:
        # `The offer ends on 1 May` is a plan, and `It flowers in May` a habit.
        days = nearest if time.day and 0 <= nearest <= _NEAR else None
    else:
        days = nearest if abs(nearest) <= _NEAR else None
    if days is None or abs(days) > 366:
        return None
    if time.day and time.weekday not in (None, (today + timedelta(days)).weekday()):
        return None
    return written(distances[days], time.month, time.day)


def _distances(time: Time, today: date) -> Iterator[tuple[int, int]]:
    """Yields how many days ahead it lies in each year around today's, with that year."""
    assert time.month is not None
    start = today if time.day else today.replace(day=1)
    for year in range(today.year - 1, today.year + 2):
        if written(year, time.month, time.day):
            yield (date(year, time.month, time.day or 1) - start).days, year
