"""Reads the lengths, times of day and days that a language's schedule.yaml puts into slots."""

from datetime import date, timedelta

from robot.mind.commands.request import Request
from robot.timers.when import WEEKDAYS, Weekday

DAY_MINUTES = 24 * 60
NOON = DAY_MINUTES // 2
NIGHT_ENDS_HOUR = 5  # "one at night" is on the next date

_SETS_OF_DAYS = {"daily": WEEKDAYS, "weekdays": WEEKDAYS[:5], "weekends": WEEKDAYS[5:]}
_TIME_SLOTS = ("hour", "late_hour", "clock", "named_time")
_DAY_SLOTS = ("days_ahead", "weekday", "day")


def seconds_said(request: Request) -> float | None:
    """A bare number counts as minutes."""
    seconds: float | None = request.get("duration")
    return round(float(request["minutes"]) * 60) if "minutes" in request else seconds


def names_a_time(request: Request) -> bool:
    return any(slot in request for slot in _TIME_SLOTS)


def names_a_day(request: Request) -> bool:
    return any(slot in request for slot in _DAY_SLOTS)


def half_said(request: Request) -> str | None:
    """The part of the day: am, midday, pm or night."""
    half: str | None = request.get("half", request.get("this_half"))
    return half


def is_still_up(request: Request) -> bool:
    """To someone who is still up at one, "tomorrow morning" is the one that is hours away."""
    return request.now.hour < NIGHT_ENDS_HOUR and str(request.get("days_ahead")) == "1"


def is_contradictory(request: Request) -> bool:
    """As "at five ... at six", where one of the two must belong to the label."""
    said = set(request.slots)
    times = sum(slot in (*_TIME_SLOTS, "duration") for slot, _ in said)
    days = sum(slot in ("days_ahead", "day" if "day" in request else "weekday") for slot, _ in said)
    return times > 1 or days + ("repeat" in request) + ("duration" in request) > 1


def times_said(request: Request) -> list[int]:
    """In minutes from the start of the day, and past its end for the night that follows.

    There are two if it could be morning or evening, and none if no clock shows such a time.
    """
    digits = request.get("named_time", request.get("clock"))
    late_hour = request.get("late_hour")  # 25時 is one in the morning
    hour, minute = map(int, digits.split(":")) if digits else (late_hour or request["hour"], 0)
    minute += int(request.get("minute", 0))
    if not (late_hour or hour in range(25)) or minute not in range(60):
        return []
    half = half_said(request)
    if half == "night" and hour % 12 < NIGHT_ENDS_HOUR and hour <= 12:
        hours = [24 + hour % 12]
    elif hour > 12 or "named_time" in request:
        hours = [hour]
    elif half == "am" or (half == "midday" and hour in (10, 11)):
        hours = [hour % 12]
    elif half:
        hours = [hour % 12 + 12]
    elif hour == 0 or str(digits).startswith("0"):
        hours = [hour]
    else:
        hours = [hour, hour + 12]
    return [hour * 60 + minute - int(request.get("minutes_to", 0)) for hour in hours]


def repeat_said(request: Request) -> list[Weekday]:
    said = {day for days in request.each("repeat") for day in _SETS_OF_DAYS.get(days, [days])}
    return [day for day in WEEKDAYS if day in said]


def day_said(request: Request) -> date | None:
    """The first such day to come. Raises ValueError for one like the 30th of February."""
    today = request.now.date()
    if "day" in request:
        return _next_date(today, request.get("month"), int(request["day"]))
    if "weekday" in request:
        ahead = WEEKDAYS.index(request["weekday"]) - today.weekday()
        if request.get("next") == "week":
            return today + timedelta(ahead + 7)
        if request.get("next") == "following":  # never this week's, nor tomorrow
            return today + timedelta(ahead + (14 if ahead == -6 else 7))
        return today + timedelta(ahead % 7 or 7 * (request.get("next") == "day"))
    return today + timedelta(int(request["days_ahead"])) if "days_ahead" in request else None


def _next_date(today: date, month: str | int | None, day: int) -> date:
    days = (today + timedelta(ahead) for ahead in range(4 * 366))
    for found in days:
        if found.day == day and found.month == int(month or found.month):
            return found
    raise ValueError("no such date")
