"""A document's own date, as a user, a table's cell or a file's header states it."""

import re
from datetime import date, datetime
from functools import lru_cache

from srl_plugins.core.errors import InputError

_YEAR_FIRST = re.compile(r"\d{4}")
# What a text leaves open is taken from these, so it differs between the two readings.
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 2)
_LONGEST = 80


@lru_cache(maxsize=256)
def stated_day(text: str) -> str | None:
    """Returns the day, such as `2021-03-04`, in the time zone that it is written in. Returns None
    unless the text names one whole day in one way: `March 2021` and `3/4/2021` do not.
    """
    from dateutil import parser

    text = text.strip()
    if len(text) > _LONGEST:
        return None
    # After the year, the day never comes before the month.
    orders = (False,) if _YEAR_FIRST.match(text) else (False, True)
    try:
        days = {
            parser.parse(text, default=default, dayfirst=order, ignoretz=True).date()
            for default in _DEFAULTS
            for order in orders
        }
    except (ValueError, OverflowError):
        return None
    day = days.pop()
    # The century of a year of two digits would come from the clock.
    return None if days or f"{day.year:04}" not in text else day.isoformat()


def checked_day(value: object, name: str = "the date") -> str | None:
    """Returns the day that a user gave as text or as a `date`. None and an empty text give none."""
    if value is None or (isinstance(value, str) and not value.strip()):
        return None
    day = stated_day(value.isoformat() if isinstance(value, date) else str(value))
    if day is None:
        raise InputError(
            f"{name} must name one day, as 2021-03-04 does, and it is {str(value)!r:.60}"
        )
    return day
