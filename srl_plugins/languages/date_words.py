"""How a language words a date. One that has none of this gives no dates."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

Pattern = re.Pattern[str]
_NEVER = re.compile("(?!)")


@dataclass(frozen=True)
class DateWords:
    # The forms of a date, the longest first. They have some of these named groups: `year`, `month`,
    # `day` and `weekday`; `century`, `tens` and `ones`, for a year in words;
    # `first` and `second`, for a day and a month in an unknown order; `which`,
    # as in `last May`; `near`, as in `yesterday`; and `unit`, with a `shift` as in `last year`, a
    # `count` as in `two years ago`, or an `onward` as in `the following year`.
    forms: tuple[Pattern, ...] = ()
    # What may stand before and after a form in a phrase that still names that one date. The group
    # `deadline`, here or in a form, has words that do so only of what is still to come: `by`.
    opening: Pattern = _NEVER
    closing: Pattern = _NEVER
    # In another of a fact's times, these show a habit, and a year other than the document's.
    habit: Pattern = _NEVER
    other_year: Pattern = _NEVER
    # In any sentence: a year in which something happens; a day with its month and year; any words
    # that lead to another year; and those that return to the present.
    dated_year: Pattern = _NEVER
    whole_day: Pattern = _NEVER
    any_year: Pattern = _NEVER
    of_the_present: Pattern = _NEVER
    # The opening of a sentence that gives its document's date. The group `date` has that.
    datelines: tuple[Pattern, ...] = ()
    # The values of the groups' words, in lower case. Monday is 0, and January is 1.
    numbers: Mapping[str, int] = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict)
    # Auxiliaries, by what they show: the future; the future, but the past with a perfect; neither.
    future: frozenset[str] = frozenset()
    modals: frozenset[str] = frozenset()
    timeless: frozenset[str] = frozenset()
    # Words whose infinitive or date lies ahead of them: `plans to open in May`, `is due in May`.
    plans: frozenset[str] = frozenset()
