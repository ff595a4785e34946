"""Dates, times, durations and lists, worded for speech from wording.yaml and Babel."""

from collections.abc import Sequence
from datetime import date, datetime, time
from functools import cache
from typing import Any

from robot.language import Locale

_UNITS_S = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def say_date(locale: Locale, day: date, *, year: bool = True) -> str:
    """As "May 12, 1990" or 1990年5月12日."""
    form: str = locale.data("wording")["date" if year else "date_without_year"]
    return form.format(year=day.year, month=say_month(locale, day.month), day=day.day)


def say_month(locale: Locale, month: int) -> str:
    return str(_calendar(locale.language).months["format"]["wide"][month])


def say_weekday(locale: Locale, weekday: int) -> str:
    """Monday is 0."""
    return str(_calendar(locale.language).days["format"]["wide"][weekday])


def say_day(locale: Locale, day: date, today: date) -> str:
    """The nearest name for a day: "tomorrow", "on Friday" or "on May 12"."""
    words = locale.data("wording")
    days_ahead = (day - today).days
    if name := words["near_days"].get(str(days_ahead)):
        return str(name)
    if 0 < days_ahead < 7:
        return str(words["on_day"].format(day=say_weekday(locale, day.weekday())))
    return str(words["on_day"].format(day=say_date(locale, day, year=abs(days_ahead) > 330)))


def say_time(locale: Locale, moment: time | datetime) -> str:
    """As "10:13 AM" or 10時13分."""
    words = locale.data("wording")
    form: str = words["time" if moment.minute else "time_on_the_hour"]
    return form.format(
        hour=moment.hour,
        hour12=moment.hour % 12 or 12,
        minute=moment.minute,
        half=words["halves_of_the_day"][moment.hour // 12],
    )


def say_duration(locale: Locale, seconds: float, *, before_noun: bool = False) -> str:
    """As "1 hour 30 minutes", or before a noun as in "the 5 minute timer"."""
    words = locale.data("wording")
    left = round(seconds)
    parts: list[str] = []
    for unit, unit_s in _UNITS_S.items():
        count, left = divmod(left, unit_s)
        if count or (unit_s == 1 and not parts):
            one, many = words["units"][unit]
            parts.append((one if count == 1 or before_noun else many).format(count))
    return str(words["space"].join(parts))


def say_list(locale: Locale, items: Sequence[str], joint: str = "and") -> str:
    """As "a, b and c"; the joint may also be "or"."""
    words = locale.data("wording")
    leading = words["comma"].join(items[:-1])
    return str(words[joint].join([leading, items[-1]])) if leading else "".join(items)


def say_sentences(locale: Locale, sentences: Sequence[str]) -> str:
    """One after another, each with a capital."""
    capitalised = (sentence[0].upper() + sentence[1:] for sentence in sentences if sentence)
    return str(locale.data("wording")["space"].join(capitalised))


@cache
def _calendar(language: str) -> Any:
    import babel  # on first use, to keep start-up quick

    return babel.Locale(language)
