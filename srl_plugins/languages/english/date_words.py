"""How English words a date. `DateWords` says what each part is for."""

import re

from srl_plugins.languages.date_words import DateWords
from srl_plugins.languages.word_lists import table, words

_MONTHS = """january jan, february feb, march mar, april apr, may, june jun, july jul, august aug,
    september sept sep, october oct, november nov, december dec"""
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_COUNTS = "one two three four five six seven eight nine".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_NUMBERS = {
    "nineteen": 19,
    **{word: 10 * tens for tens, word in enumerate(_TENS, 2)},
    **table(dict(enumerate(_MONTHS.split(","), 1))),
    **table(dict(enumerate(_WEEKDAYS))),
    **table(dict(enumerate(_COUNTS, 1))),
    **table(
        {
            -2: "the_day_before_yesterday",
            -1: "yesterday last this_past previous preceding",
            0: "today tonight this that same",
            1: "tomorrow next this_coming following a",
            2: "the_day_after_tomorrow",
        }
    ),
}

_ANY_MONTH, _ANY_COUNT = "|".join(_MONTHS.replace(",", "").split()), "|".join(_COUNTS)
_MONTH = rf"(?P<month>{_ANY_MONTH})\b\.?"
_WEEKDAY = rf"(?P<weekday>{'|'.join(_WEEKDAYS)})\b"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<year>[12]\d{3})\b"
_WHICH = "(?P<which>last|next|this past|this coming|this)"
_SOME_YEAR = rf"(?:{_YEAR}|(?:(?P<shift>last|next|this)|(?:the )?(?P<onward>that|same|following))"
_SOME_YEAR += r" (?P<unit>year)\b)"
_OF_YEAR = rf"(?:(?:,? | ?,)(?:of |in )?{_SOME_YEAR})?"
_ON_WEEKDAY = rf"(?:{_WEEKDAY}(?: ?,)? )?"
_PART = "(?:morning|afternoon|evening|night)"
_CLOCK = r"(?:(?:about\s|around\s)?\d\d?(?:(?:[:.]\d\d)?\s?(?:[ap]\.?m\b\.?|o'clock)|:\d\d)|noon)"
_CLOCK += r"(?:\s(?:(?!at)[a-z]{1,2}[sdm]?t|utc|local\stime)\b)?"
_FORMS = (
    r"(?P<year>[12]\d{3})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)\b",
    rf"(?P<first>\d\d?)([-/.])(?P<second>\d\d?)\2{_YEAR}",
    rf"{_ON_WEEKDAY}(?:the |this )?{_DAY} (?:day of |of )?{_MONTH}{_OF_YEAR}",
    rf"(?:{_WHICH} )?{_ON_WEEKDAY}{_MONTH} (?:the )?{_DAY}{_OF_YEAR}",
    rf"(?:{_WHICH} )?{_ON_WEEKDAY}{_MONTH}{_OF_YEAR}",
    rf"{_WEEKDAY}(?: {_PART})? (?:of )?(?P<shift>last|next|this) (?P<unit>week)\b",
    rf"(?:{_WHICH} )?{_WEEKDAY}",
    r"(?P<near>the day before yesterday|the day after tomorrow|yesterday|today|tonight|tomorrow)\b",
    rf"(?P<near>last(?= night)|this) {_PART}\b",
    r"(?P<shift>last|next|this) (?P<unit>year|month)\b",
    r"(?:the )?(?P<onward>that|same|following|previous|preceding) (?P<unit>year)\b",
    # Ten or more is as often a round number.
    rf"(?P<count>a|\d|{_ANY_COUNT}) (?P<unit>year|month|day)s? ago\b",
    r"(?P<deadline>(?<=end of )the (?P<unit>year|month))\b",
    r"(?:the )?(?P<deadline>(?P<unit>year|month)(?:['’]s)?[- ]end)\b",
    rf"(?:the year )?{_YEAR}",
    rf"(?P<century>nineteen|twenty) (?P<tens>{'|'.join(_TENS)})"
    rf"(?:[- ](?P<ones>{_ANY_COUNT}))?\b",
)
_OPENING = rf"""(?:(?:
    on|in|during|early|late|earlier|later|only|just|back|again|also|here|sometime|overnight|mid
    |as\sof|effective|as\srecently\sas|trading|(?:at|over)\s(?:breakfast|lunch|dinner)
    |(?P<deadline>by|no\slater\sthan|on\sor\sbefore)|(?:at\s)?{_CLOCK}
    |(?:at\s)?(?:the\s)?(?:start|beginning|middle|end|month|spring|summer|autumn|fall|{_PART}
        |early\shours|(?:first|second|third|fourth|last)\s(?:half|quarter))\sof
    )(?:\s?[-,]\s?|\s))*"""
# What follows must not make it a list, a range, another calendar's year or a word about a noun.
_CLOSING = rf"""(?:\s{_PART})?(?:,?\s(?:at\s)?{_CLOCK})?\s?(?:[.,]?$|[(\[]
    |(?:,\s)?(?:when|after|before|as|while|following|amid|ahead\sof|with|alone)\b
    |(?:,\s)?(?:at|in|during)\s(?!\d|each|every|(?:\w+\s){{0,2}}(?:year|week))
    |,\s(?:the|a|an|just|shortly|which|aged|\w+\s(?:day|week|month|year)s?\s(?:after|before))\b)"""

_NAME, _NUMBER = rf"(?i:{_ANY_MONTH})\.?", r"\d\d?(?:st|nd|rd|th)?"
_WRITTEN = rf"(?i:(?:{'|'.join(_WEEKDAYS)}),? )?"
_WRITTEN += rf"(?P<date>(?:{_NAME} {_NUMBER}|{_NUMBER} {_NAME}),? \d{{4}}|\d{{4}}-\d\d-\d\d)"
_NO_PLACE = "(?i:born|died|due|effective|(?:last )?updated|revised|deadline|yesterday|tomorrow)"
_PLACE = rf"(?!{_NO_PLACE}\b)(?:[A-Z][\w.'/-]*,? ){{0,4}}[A-Z][\w.'/-]*"
_AGENCY = r"(?:\([^()\d]{2,30}\)|/[^/]{2,30}/)"
_DATELINES = (
    # `Published: 4 March 2021`, `By Ann Lee | March 4, 2021`, `Leeds, 4 March 2021`, or it alone.
    rf"(?:(?i:published|posted|date|dated)(?: on)?:? |By [^\d]{{3,60}} |{_PLACE}, )?{_WRITTEN}"
    rf"(?i:,? (?:at )?{_CLOCK})?\.?$",
    # `LEEDS, March 4, 2021 (Reuters) - The mill…`
    rf"{_PLACE}(?: ?{_AGENCY})?(?:, | ?[-–—]+ ?){_WRITTEN} ?(?:{_AGENCY} ?)?"
    rf"[-–—:]+ ?(?!{_NAME} ?\d)[^\d –—-]",
)

DATE_WORDS = DateWords(
    forms=tuple(re.compile(form, re.I) for form in _FORMS),
    opening=re.compile(_OPENING, re.I | re.X),
    closing=re.compile(_CLOSING, re.I | re.X),
    habit=re.compile(
        r"(?:\S+ )?(each|every|usually|always|often|sometimes|normally|typically|annually|yearly"
        r"|weekly|generally|regularly|traditionally)\b",
        re.I,
    ),
    other_year=re.compile(r"\b(years?|decades?|century|[12]\d{3}s?)\b", re.I),
    dated_year=re.compile(
        rf"(?:\b(?i:in|during|early|late|of)|{_NAME}(?: {_NUMBER})?,?) ([12]\d{{3}})\b(?![,.]\d)"
    ),
    whole_day=re.compile(_WRITTEN),
    any_year=re.compile(r"\b(?:[12]\d{3}|(?:following|next|previous) year|(?:year|month)s? later)"),
    of_the_present=re.compile(
        r"(?i:\b(?:yesterday|today|tomorrow|(?:this|last|next) (?:week|month|year))\b)"
    ),
    datelines=tuple(map(re.compile, _DATELINES)),
    numbers=_NUMBERS,
    units={unit: unit for unit in ("year", "month", "week", "day")},
    future=words("will shall 'll ’ll wo"),
    modals=words("would 'd ’d could may might must should"),
    timeless=words("can ca"),
    plans=words(
        """plan plans planned planning expect expects expected schedule scheduled due set slated
        going likely unlikely intend intends intended hope hopes hoping aim aims want wants agree
        agrees agreed promise promises promised pledged vowed threatened propose proposes proposed
        preparing poised supposed postponed forecast projected"""
    ),
)
