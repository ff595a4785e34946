"""Which day the slots of a question mean: one to come, or one gone by."""

import calendar
from contextlib import suppress
from datetime import date, timedelta

from robot.kit import moments
from robot.kit.match import Match

_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_MONTHS_IN = {"month": 1, "year": 12}
_YEARS_TO_A_LEAP_DAY = 8


def day_meant(match: Match) -> date | None:
    """Raises ValueError or OverflowError for a day that no calendar shows."""
    today = match.now.date()
    if "step" in match:
        return _shifted(today, int(match.get("steps", 1)) * int(match.get("way", 1)), match["step"])
    if "holiday" in match:
        return _yearly(match, *match["holiday"].split("-"))
    if "day" in match and "month" in match:
        return _yearly(match, match["month"], match["day"])
    if "day" in match and "months_ahead" in match:
        return _shifted(today, int(match["months_ahead"]), "month").replace(day=int(match["day"]))
    if "day" in match and "past" in match:
        earlier = (today - timedelta(back) for back in range(62))
        return next(day for day in earlier if day.day == int(match["day"]))
    if "weekday" in match and ("past" in match or "weeks_ahead" in match):
        ahead = moments.WEEKDAYS.index(match["weekday"]) - today.weekday()
        if "weeks_ahead" in match:
            return today + timedelta(ahead + 7 * int(match["weeks_ahead"]))
        return today - timedelta(-ahead % 7 or 7)
    return moments.day_said(match)


def _shifted(day: date, steps: int, step: str) -> date:
    if step in _DAYS_IN:
        return day + timedelta(steps * _DAYS_IN[step])
    year, month = divmod(day.year * 12 + day.month - 1 + steps * _MONTHS_IN[step], 12)
    first = date(year, month + 1, 1)
    return first.replace(day=min(day.day, calendar.monthrange(year, first.month)[1]))


def _yearly(match: Match, month: str, day: str, weekday: str = "") -> date:
    """In the year that was named, or else the nearest. A `weekday` is the first from that date."""

    def within(year: int) -> date:
        found = date(year, int(month), int(day))
        wait = (moments.WEEKDAYS.index(weekday) - found.weekday()) % 7 if weekday else 0
        return found + timedelta(wait)

    today = match.now.date()
    if "year" in match or "years_ahead" in match:
        return within(int(match.get("year", today.year + int(match.get("years_ahead", 0)))))
    way = -1 if "past" in match else 1
    for years in range(_YEARS_TO_A_LEAP_DAY + 1):
        with suppress(ValueError):
            if ((found := within(today.year + way * years)) - today).days * way >= 0:
                return found
    raise ValueError("no such date")
