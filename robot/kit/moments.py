"""Reads the lengths, times of day and days that a language's schedule.yaml puts into slots."""

import re
from calendar import monthrange
from datetime import date, timedelta
from typing import Literal, get_args

from robot.kit.match import Match

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)

DAY_MINUTES = 24 * 60
NOON = DAY_MINUTES // 2
NIGHT_ENDS_HOUR = 5  # "one at night" is on the next date

_SETS_OF_DAYS = {"daily": WEEKDAYS, "weekdays": WEEKDAYS[:5], "weekends": WEEKDAYS[5:]}
_WEEKS_AHEAD = {"week": 1, "week_after": 2}
_TIME_SLOTS = ("hour", "late_hour", "clock", "named_time")
_DAY_SLOTS = ("days_ahead", "weekday", "day", "named_day")


def seconds_said(match: Match) -> float | None:
    """A bare number counts as minutes."""
    seconds: float | None = match.get("duration")
    return round(float(match["minutes"]) * 60) if "minutes" in match else seconds


def names_a_time(match: Match) -> bool:
    return any(slot in match for slot in _TIME_SLOTS)


def names_a_day(match: Match) -> bool:
    return any(slot in match for slot in _DAY_SLOTS)


def half_said(match: Match) -> str | None:
    """The part of the day: am, midday, pm or night."""
    half: str | None = match.get("half", match.get("this_half"))
    return half


def is_still_up(match: Match) -> bool:
    """To someone who is still up at one, "tomorrow morning" is the one that is hours away."""
    return match.now.hour < NIGHT_ENDS_HOUR and days_ahead(match) == 1


def days_ahead(match: Match) -> int | None:
    """Of a day that was counted from today, as "tomorrow" and "a week tomorrow" are."""
    if "days_ahead" not in match:
        return None
    return int(match["days_ahead"]) + int(match.get("days_on", 0))


def is_contradictory(match: Match) -> bool:
    """As "at five ... at six", where one of the two must belong to the label."""
    said = set(match.slots)
    times = sum(slot in (*_TIME_SLOTS, "duration") for slot, _ in said)
    days = sum(
        slot in ("days_ahead", "named_day", "day" if "day" in match else "weekday")
        for slot, _ in said
    )
    cycles = sum(slot == "cycle" for slot, _ in said)
    if _dashes(match) not in (0, len(match.each("repeat")) - 1) and "repeat" in match:
        return True  # "Mon-Wed and Fri"
    if "but" in match and not repeat_said(match) and (days or "repeat" in match):
        return True
    # A cycle has room for both its weekdays and the day on which it begins.
    others = ("duration" in match) + ("repeat" in match and not cycles)
    return times > 1 or cycles > 1 or days + others > 1 or (cycles > 0 and "duration" in match)


def times_said(match: Match) -> list[int]:
    """In minutes from the start of the day, and past its end for the night that follows.

    There are two if it could be morning or evening, and none if no clock shows such a time.
    """
    digits = match.get("named_time", match.get("clock"))
    late_hour = match.get("late_hour")  # 25時 is one in the morning
    hour, minute = map(int, digits.split(":")) if digits else (late_hour or match["hour"], 0)
    minute += int(match.get("minute", 0))
    if not (late_hour or hour in range(25)) or minute not in range(60):
        return []
    half = half_said(match)
    if half == "night" and hour % 12 < NIGHT_ENDS_HOUR and hour <= 12:
        hours = [24 + hour % 12]
    elif hour > 12 or "named_time" in match:
        hours = [hour]
    elif half == "am" or (half == "midday" and hour in (10, 11)):
        hours = [hour % 12]
    elif half:
        hours = [hour % 12 + 12]
    elif hour == 0 or str(digits).startswith("0"):
        hours = [hour]
    else:
        hours = [hour, hour + 12]
    return [hour * 60 + minute - int(match.get("minutes_to", 0)) for hour in hours]


def repeat_said(match: Match) -> list[Weekday]:
    said, but = _weekdays(match, "repeat"), excepted(match)
    if len(ends := match.each("repeat")) == len(said) == 2 and _dashes(match):
        first, last = map(WEEKDAYS.index, ends)
        said = [day for at, day in enumerate(WEEKDAYS) if (at - first) % 7 <= (last - first) % 7]
    if but and not said and not names_a_day(match):  # "at seven, except on Sundays"
        said = list(WEEKDAYS)
    return [day for day in said if day not in but]


def excepted(match: Match) -> list[Weekday]:
    return _weekdays(match, "but")


def day_said(match: Match) -> date | None:
    """The first such day to come. Raises ValueError for one like the 30th of February."""
    today = match.now.date()
    if match.get("named_day") == "month_end":
        return today.replace(day=monthrange(today.year, today.month)[1])
    if match.get("named_day") == "week_start":
        return today + timedelta(7 - today.weekday())
    if "named_day" in match:
        month, day = map(int, match["named_day"].split("-"))
        return _next_date(today, month, day)
    if "months_on" in match:
        years_on, month = divmod(today.month - 1 + int(match["months_on"]), 12)
        return date(today.year + years_on, month + 1, int(match["day"]))
    if "day" in match:
        return _next_date(today, match.get("month"), int(match["day"]))
    if "weekday" in match:
        return today + timedelta(_days_to_weekday(match) + int(match.get("days_on", 0)))
    ahead = days_ahead(match)
    return None if ahead is None else today + timedelta(ahead)


def _days_to_weekday(match: Match) -> int:
    ahead = WEEKDAYS.index(match["weekday"]) - match.now.weekday()
    which = match.get("next")
    if which in _WEEKS_AHEAD:
        return ahead + 7 * _WEEKS_AHEAD[which]
    if which == "following":  # never this week's, nor tomorrow
        return ahead + (14 if ahead == -6 else 7)
    if which == "after_next":
        return (ahead % 7 or 7) + 7
    return ahead % 7 or 7 * (which == "day")


def _dashes(match: Match) -> int:
    return len(re.findall(match.locale.data("schedule")["dash_between_days"], match.heard))


def _weekdays(match: Match, slot: str) -> list[Weekday]:
    said = {day for days in match.each(slot) for day in _SETS_OF_DAYS.get(days, [days])}
    return [day for day in WEEKDAYS if day in said]


def _next_date(today: date, month: str | int | None, day: int) -> date:
    days = (today + timedelta(ahead) for ahead in range(4 * 366))
    for found in days:
        if found.day == day and found.month == int(month or found.month):
            return found
    raise ValueError("no such date")
