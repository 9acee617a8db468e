"""A fact's time in ISO 8601, as far as its words fix it."""

import re
from datetime import datetime
from functools import lru_cache

from dateutil import parser

from srl_plugins.languages import get_language

_YEAR = re.compile(r"(?<![\d.,:])[12]\d{3}(?![\d:]|[.,]\d)")
# What the words leave open is taken from these, so it differs between the two readings. Each month
# has 31 days, and each year is a leap year.
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 2)
_LONGEST = 60


@lru_cache(maxsize=4096)
def date_of(time: str, language: str) -> str | None:
    """Returns such as `1891`, `1891-11` or `1891-11-03`. None if the words fix no year, are no
    plain date, as `since 1891` is not, or could be read in two ways, as `3/4/1991` could.
    """
    openers = get_language(language).fact_words.date_openers
    years = _YEAR.findall(time)
    if not openers or len(years) != 1 or len(time) > _LONGEST:
        return None
    words = time.replace("mid-", "mid ").split()
    while words and words[0].lower() in openers:
        del words[0]
    text = " ".join(words)
    if text == years[0]:
        return text
    # In ISO's own order, the day never comes before the month.
    orders = (False,) if text.startswith(years[0]) else (False, True)
    try:
        readings = [
            parser.parse(text, default=default, dayfirst=order, ignoretz=True)
            for default in _DEFAULTS
            for order in orders
        ]
    except (ValueError, OverflowError):
        return None
    first = readings[0]
    if {reading.year for reading in readings} != {int(years[0])} or readings[
        len(orders) - 1
    ] != first:
        return None
    if any(reading.month != first.month for reading in readings):
        return None
    has_day = all(reading.day == first.day for reading in readings)
    return f"{first:%Y-%m-%d}" if has_day else f"{first:%Y-%m}"
