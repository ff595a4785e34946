"""The days on which an alarm is to ring, as the arguments of `set_reminder`."""

from datetime import UTC, datetime, timedelta

from robot.core.answers import Json
from robot.kit import moments
from robot.kit.match import Match
from robot.kit.moments import NOON, WEEKDAYS

EARLIEST_ALARM = 4 * 60
EARLIEST_REMINDER = 7 * 60

_INTERVALS = {"minute": timedelta(minutes=1), "hour": timedelta(hours=1)}


def days_said(match: Match, days_later: int, minutes: int) -> Json:
    """`days_later` is 1 for "one at night". Raises ValueError for a date that there is not."""
    repeat = [later(weekday, days_later) for weekday in moments.repeat_said(match)]
    if "cycle" not in match:
        return {"day": _day(match, days_later, minutes), "repeat": repeat or None}
    nth = [int(n) for n in match.each("nth")]
    if match["cycle"] == "month" and not nth and "month" not in match:
        nth = [int(day) for day in match.each("day")]
    if nth and days_later:  # the night after the second Wednesday is not always a second Thursday
        raise ValueError("no such day")
    return {
        "day": None if nth and "nth" not in match else _day(match, days_later, minutes),
        "repeat": repeat or None,
        "every": f"{match.get('cycle_count', 1)} {match['cycle']}",
        "nth": nth or None,
    }


def lacks_a_weekday(match: Match) -> bool:
    return match.get("cycle") == "week" and not ("repeat" in match or moments.names_a_day(match))


def lacks_a_date(match: Match) -> bool:
    dated = any(slot in match for slot in ("nth", "day", "named_day", "days_ahead"))
    return match.get("cycle") in ("month", "year") and not dated


def is_unknown(match: Match) -> bool:
    """Words that were not read name the day, as "on payday" does, or alter the one that was."""
    if "occasion" in match or match.fits("unread", "names_a_day"):
        return True
    if moments.names_a_day(match):
        return match.fits("label", "alters_the_day")
    if "repeat" in match or "cycle" in match:
        return False
    owns_the_time = "of" in match and match.fits("label", "is_an_occasion")  # 給料日の9時
    return owns_the_time or match.fits("label", "ends_in_a_day")


def is_by_interval(match: Match) -> bool:
    return match.get("cycle") in _INTERVALS


def after_one_interval(match: Match) -> datetime:
    return after(match.now, _INTERVALS[match["cycle"]] * int(match.get("cycle_count", 1)))


def after(moment: datetime, length: timedelta) -> datetime:
    """By way of UTC, in case the clocks change meanwhile."""
    return (moment.astimezone(UTC) + length).astimezone(moment.tzinfo)


def later(weekday: str, days: int) -> str:
    return WEEKDAYS[(WEEKDAYS.index(weekday) + days) % 7]


def earliest(labelled: bool) -> int:
    """With no AM or PM, an earlier hour means the afternoon."""
    return EARLIEST_REMINDER if labelled else EARLIEST_ALARM


def minutes_now(match: Match) -> int:
    return match.now.hour * 60 + match.now.minute


def _day(match: Match, days_later: int, minutes: int) -> str | None:
    """As a word where there is one, so that it still holds once a wrong clock is put right."""
    if "weekday" in match and not any(slot in match for slot in ("day", "next", "days_on")):
        return later(match["weekday"], days_later)
    if not (day := moments.day_said(match)):
        return None
    ahead = (day - match.now.date()).days
    after_sleep = not days_later and ("wake" in match or minutes <= NOON)
    this_morning = moments.is_still_up(match) and after_sleep and minutes > minutes_now(match)
    if (ahead == 0 and days_later) or this_morning:
        return None
    return {0: "today", 1: "tomorrow"}.get(ahead + days_later, str(day + timedelta(days_later)))
