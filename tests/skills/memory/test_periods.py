from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.language import Locale
from robot.skills.memory.text.periods import Period, find_periods
from tests.skills.memory.helpers import NOW, TOKYO, at

EN, JA = Locale("en"), Locale("ja")

# Said on Wednesday the 5th of July 2023.
DAYS = {
    ("07-04", "07-04"): "yesterday|on Tuesday|last Tuesday|昨日|きのう|火曜日",
    ("07-03", "07-03"): (
        "the day before yesterday|2 days ago|7/3|July 3rd|the third of July|3 July, 2023"
        "|2023-07-03|on the 3rd|一昨日|おととい|７／３|7月3日|七月三日|2023年7月3日"
    ),
    ("07-02", "07-02"): "three days ago|last Sunday|三日前|3日前|三 日 前",
    ("06-27", "06-27"): "Tuesday last week|先週の火曜日|先週 の 火曜",
    ("06-28", "06-28"): "last Wednesday|6/28|28/6|この前の水曜日|先月の28日",
    ("06-26", "07-02"): "last week|先週",
    ("07-01", "07-02"): "last weekend|先週末",
    ("06-01", "06-30"): "in June|last month|June 2023|last June|6月|先月",
    ("06-29", "07-05"): "recently|in the past week|the last 7 days|最近|ここ一週間",
    ("07-03", "07-05"): "since Monday|月曜日から|一昨日から今日まで",
    (
        "07-01",
        "07-03",
    ): "from July 1 to July 3|between 7/1 and 7/3|7月1日から3日まで|7/1から7/3まで",
    ("06-10", "06-12"): "June 10th to the 12th|June 10-12, 2023|6月10日から12日まで",
    ("06-30", "07-03"): "from Friday to Monday|金曜日から月曜日まで",
}


def days(text, now=NOW, locale=None, **options):
    found = find_periods(text, now, locale or (EN if text.isascii() else JA), **options)
    return [(period.start.date(), period.last_day) for period in found.periods]


@pytest.mark.parametrize(("span", "phrases"), DAYS.items(), ids=map("..".join, DAYS))
def test_a_phrase_names_its_days(span, phrases):
    wanted = [tuple(date.fromisoformat(f"2023-{day}") for day in span)]
    found = {phrase: days(phrase) for phrase in phrases.split("|")}
    assert found == dict.fromkeys(found, wanted)


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("this morning", Period(at(7, 5, 0), at(7, 5, 12))),
        ("今朝", Period(at(7, 5, 0), at(7, 5, 12))),
        ("yesterday afternoon", Period(at(7, 4, 12), at(7, 4, 18))),
        ("last night", Period(at(7, 4, 17), at(7, 5, 5))),
        ("昨日の夜", Period(at(7, 4, 17), at(7, 5, 5))),
    ],
)
def test_a_part_of_a_day_is_a_range_of_hours_and_no_topic(text, period):
    found = find_periods(text, NOW, EN if text.isascii() else JA)
    assert (found.periods, found.rest) == ((period,), "")


NO_DATES = (
    "may I have 1/2 a cup|we march on|add 3/4 cup of sugar|it costs 7.30|June 31st"
    "|the last day of term|the first may be wrong"
    "|きょうだいがいます|一日中寝た|3ヶ月かかる|月がきれい|夜に月を見た|キョウコとアスパラを食べた|水ようかん"
)


@pytest.mark.parametrize("text", NO_DATES.split("|"))
def test_what_only_looks_like_a_date_is_none(text):
    assert days(text) == []


def test_the_order_of_day_and_month_follows_the_setting():
    assert days("7/3", day_first=True) == [(date(2023, 3, 7),) * 2]


def test_yesterday_is_the_askers_and_keeps_its_hours_when_the_clocks_change():
    now = datetime(2023, 3, 14, 3, tzinfo=UTC).astimezone(ZoneInfo("America/New_York"))
    (period,) = find_periods("yesterday", now, EN).periods
    assert period.start.date() == date(2023, 3, 12)
    assert period.end.timestamp() - period.start.timestamp() == 23 * 3600


zones = st.sampled_from([TOKYO, ZoneInfo("Europe/London"), ZoneInfo("America/Santiago")])
nows = st.builds(
    lambda seconds, zone: datetime.fromtimestamp(seconds, zone),
    st.integers(10**9, 3 * 10**9),
    zones,
)
words = st.sampled_from([p for phrases in DAYS.values() for p in phrases.split("|")])
glue = st.sampled_from(
    [" ", " to ", " and ", "/", "-", "から", "の", "since ", "999 years ago", "\0"]
)


@given(nows, st.integers(1, 999))
def test_days_ago_counts_calendar_days(now, count):
    day = now.date() - timedelta(count)
    assert days(f"{count} days ago", now) == days(f"{count}日前", now) == [(day, day)]


@given(nows, st.integers(0, 364))
def test_a_date_with_no_year_is_the_latest_such_day(now, back):
    day = now.date() - timedelta(back)
    for text in (f"{day:%B} {day.day}", f"{day.month}/{day.day}", f"{day.month}月{day.day}日"):
        assert days(text, now) == [(day, day)]
    assert days(f"{day.day}/{day.month}", now, day_first=True) == [(day, day)]


@given(nows, st.integers(0, 6))
def test_last_weekday_is_within_the_seven_days_before_today(now, weekday):
    ((day, _),) = days(f"last {date(2023, 7, 3 + weekday):%A}", now)
    assert day.weekday() == weekday
    assert 1 <= (now.date() - day).days <= 7


@given(nows, st.lists(words | glue | st.text(max_size=4), max_size=8), st.sampled_from([EN, JA]))
def test_any_text_gives_periods_that_run_forwards_in_the_askers_zone(now, pieces, locale):
    for period in find_periods("".join(pieces), now, locale).periods:
        assert period.start.timestamp() < period.end.timestamp()
        assert period.start.tzinfo is now.tzinfo
