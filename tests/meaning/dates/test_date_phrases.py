"""Phrases of time, counting and datelines. None of this needs a model."""

import random
from datetime import date, datetime, timedelta

import pytest

from srl_plugins import InputError
from srl_plugins.core.annotation import Annotation
from srl_plugins.core.documents import Source
from srl_plugins.core.facts import Fact
from srl_plugins.meaning.dates import counting
from srl_plugins.meaning.dates.context import Dating
from srl_plugins.meaning.dates.phrases import Time
from srl_plugins.meaning.dates.resolving import date_of
from srl_plugins.meaning.dates.stated import checked_day
from srl_plugins.meaning.dates.tense import FUTURE, PAST

THURSDAY = "2021-03-04"


def dated(time, day=None):
    sentence = Annotation((), time, source=Source(document_date=day))
    return date_of(Fact("Ann", "sold", time=time), sentence)


@pytest.mark.parametrize(
    ("time", "wanted"),
    [
        ("in 1891", "1891"),
        ("in nineteen ninety-six", "1996"),
        ("in the spring of 1990", "1990"),
        ("in mid-March 2020", "2020-03"),
        ("on Sunday, May 2020", "2020-05"),
        ("on 2 April 1955", "1955-04-02"),
        ("on 2021-03-04", "2021-03-04"),
        ("on 13/4/1991", "1991-04-13"),
        ("on the 21st day of April, 2022", "2022-04-21"),
        ('on March 1, 2015 (the "Start Date")', "2015-03-01"),
        ("on Jan. 1, 1959, when he fled", "1959-01-01"),
        ("at 5 p.m. on Monday, Sept. 30, 2019", "2019-09-30"),
        ("on 30 September 2019 at 17:00 GMT", "2019-09-30"),
        ("In 1990 | in May", "1990-05"),
        ("on Monday | on 30 September 2019", "2019-09-30"),
    ],
)
def test_words_that_fix_a_date_need_no_other(time, wanted):
    assert dated(time) == dated(time, THURSDAY) == wanted


@pytest.mark.parametrize(
    "time",
    """in 2003-04; in 2010/11; in 2003–2004; in 1400 AH; in 1200 BC; in the 1990s; before 1891;
    since 1891; until May 2020; from 1990 to 1995; in 1990 and 1991; in 1990, 1991 and 1993;
    in May or June 2020; on 3-5 May 2020; on May 3-5, 2020; on 3/4/21; on 3/4/1991;
    on 31 February 2020; on 0 May 2020; in the winter of 1990; in fiscal 1989; by 1891; at 1800;
    in 1990 | in 1995; on Tuesdays; every Tuesday; Monday through Friday; for a year; last week;
    20 years ago; in May of each year; during the year; that year""".split(";"),
)
def test_a_range_a_habit_a_span_and_a_doubt_give_no_date(time):
    assert dated(time.strip(), THURSDAY) is None


@pytest.mark.parametrize(
    ("time", "wanted"),
    [
        ("yesterday", "2021-03-03"),
        ("late last night", "2021-03-03"),
        ("this morning", "2021-03-04"),
        ("the day after tomorrow", "2021-03-06"),
        ("three days ago", "2021-03-01"),
        ("last Thursday", "2021-02-25"),
        ("next Monday", "2021-03-08"),
        ("on Friday last week", "2021-02-26"),
        ("last month", "2021-02"),
        ("four months ago", "2020-11"),
        ("last March", "2020-03"),
        ("in May last year", "2020-05"),
        ("last year | in January", "2020-01"),
        ("earlier this year", "2021"),
        ("two years ago", "2019"),
    ],
)
def test_a_relative_date_needs_the_documents_own(time, wanted):
    assert (dated(time, THURSDAY), dated(time)) == (wanted, None)


@pytest.mark.parametrize("time", ["last Wednesday", "next Friday", "next May", "on Tuesday"])
def test_what_people_count_in_two_ways_has_no_date(time):
    assert dated(time, THURSDAY) is None


@pytest.mark.parametrize("seed", range(20))
def test_counting_finds_the_day_that_walking_through_the_calendar_does(seed):
    draw = random.Random(seed)
    today = date(2019, 1, 1) + timedelta(draw.randrange(1500))
    for tense, step in [(PAST, -1), (FUTURE, 1)]:
        walk = [today + timedelta(step * days) for days in range(367)]
        weekday, other = draw.randrange(7), draw.choice(walk[:340])
        first = next(day for day in walk if day.weekday() == weekday)
        assert counting.weekday(Time(weekday=weekday), today, tense) == str(first)
        assert counting.in_a_year(Time(None, other.month, other.day), today, tense) == str(other)
        first = next(day for day in walk if day.month == other.month)
        assert counting.in_a_year(Time(month=other.month), today, tense) == str(first)[:7]


def days_of(*texts, **source):
    dating = Dating()
    sentences = [
        Annotation((), text, source=Source(sentence_number=number, **source))
        for number, text in enumerate(texts, 1)
    ]
    for sentence in sentences:
        dating.add(sentence)
    return [sentence.source.document_date for sentence in sentences]


@pytest.mark.parametrize(
    "dateline",
    [
        "LEEDS, March 4, 2021 (Reuters) - The mill closed.",
        "NEW YORK, March 4, 2021 /PRNewswire/ -- The mill closed.",
        "Cupertino, Calif., Mar. 4, 2021 — The mill closed.",
        "Thursday, March 4, 2021",
        "Leeds, 4th March 2021",
        "Published: 2021-03-04",
        "By Ann Lee | March 4, 2021 at 5:30 pm",
    ],
)
def test_a_dateline_dates_what_follows(dateline):
    assert days_of("Mill closes", dateline, "Al left.") == [None, THURSDAY, THURSDAY]


@pytest.mark.parametrize(
    "text",
    [
        "On March 4, 2021, the mill closed.",
        "March 4, 2021 - The mill closes.",
        "Ann Lee, March 4, 1950 – June 2, 2010, was a nurse.",
        "Effective date: March 4, 2021",
        "Last updated, March 4, 2021",
        "LEEDS, March 4 (Reuters) - The mill closed.",
    ],
)
def test_other_dates_are_no_dateline(text):
    assert days_of(text, "Al left.") == [None, None]


def test_a_dateline_gives_way_to_a_stated_date_and_ends_at_another():
    assert days_of("4 March 2021", document_date="2020-01-01") == ["2020-01-01"]
    assert days_of("4 March 2021", quoted_from="Bo") == [None]
    assert days_of("4 March 2021", "9 March 2021", "9 March 2021") == [THURSDAY, None, None]
    assert days_of(*["Al left."] * 6, "4 March 2021")[-1] is None


@pytest.mark.parametrize(
    "value",
    [
        THURSDAY,
        "2021-03-04T23:30:00-08:00",
        "Thu, 04 Mar 2021 00:10:00 +0900",
        "March 4, 2021",
        20210304,
        date(2021, 3, 4),
        datetime(2021, 3, 4, 9),
    ],
)
def test_a_documents_date_is_read_as_people_save_it(value):
    assert checked_day(value) == THURSDAY


@pytest.mark.parametrize("value", ["3/4/2021", "13/3/21", "March 2021", "today", "2021-02-30", 7])
def test_a_date_that_is_no_one_day_is_refused(value):
    with pytest.raises(InputError, match="must name one day"):
        checked_day(value)
