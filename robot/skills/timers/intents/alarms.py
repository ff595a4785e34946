"""Setting an alarm or a reminder."""

from dataclasses import replace
from datetime import timedelta

from robot.kit import moments
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.kit.moments import DAY_MINUTES, NOON, WEEKDAYS
from robot.language.wording import say_date
from robot.skills.timers.intents.timers import start_timer

EARLIEST_ALARM = 4 * 60  # with no AM or PM, an earlier hour means the afternoon
EARLIEST_REMINDER = 7 * 60


def set_alarm(match: Match) -> Command | None:
    if moments.is_contradictory(match) or match.fits("label", "unread"):
        return None
    if "duration" in match:
        return None if "recurring" in match else start_timer(match, reminder="label" in match)
    if _is_reminder(match) and "label" not in match:
        return match.ask("about_what", "timers.about_what")
    if not moments.names_a_time(match):
        if match.fits("label", "holds_a_time"):
            return None
        return match.ask("what_time", "timers.what_time")
    if "recurring" in match and "repeat" not in match:
        return _set_recurring(match)
    return _set_at_a_time(match)


what_time = which_days = set_alarm


def about_what(match: Match) -> Command | None:
    return None if match.fits("label", "is_a_request") else set_alarm(match)


def _set_at_a_time(match: Match) -> Command:
    if not (times := moments.times_said(match)):
        return match.reply("timers.bad_time")
    days_later, minutes = divmod(_likeliest(match, times), DAY_MINUTES)
    try:
        day = _day(match, days_later, minutes)
    except ValueError:
        return match.reply("timers.bad_day")
    repeat = [_later(weekday, days_later) for weekday in moments.repeat_said(match)]
    command = call(
        "set_reminder",
        time=f"{minutes // 60:02}:{minutes % 60:02}",
        label=match.get("label"),
        day=day,
        repeat=repeat or None,
    )
    # It is open-ended for "at seven... thirty... on weekdays".
    return replace(command, reply=_say_date(match, days_later), open_ended=True)


def _set_recurring(match: Match) -> Command | None:
    """A recurring alarm "for Thursday" is for every Thursday."""
    if any(slot in match for slot in ("days_ahead", "day", "next", "this_half")):
        return None
    if "weekday" not in match:
        return match.ask("which_days", "timers.which_days")
    slots = [("repeat" if slot == "weekday" else slot, value) for slot, value in match.slots]
    return _set_at_a_time(replace(match, slots=tuple(slots)))


def _say_date(match: Match, days_later: int) -> str:
    """People differ on which day "next Thursday" is. A week or more ahead, the tool names it."""
    if match.get("next") not in ("following", "day") or not (day := moments.day_said(match)):
        return ""
    day += timedelta(days_later)
    named = match.locale.say("timers.that_is", date=say_date(match.locale, day, year=False))
    return named if (day - match.now.date()).days < 7 else ""


def _is_reminder(match: Match) -> bool:
    return "remind" in match or "reminder" in match


def _likeliest(match: Match, times: list[int]) -> int:
    """Morning or evening, where neither was said. The reply names the one that was taken."""
    if "wake" in match and EARLIEST_ALARM <= times[0] < NOON:
        return times[0]
    later_day = moments.names_a_day(match) and str(match.get("days_ahead")) != "0"
    if later_day or "repeat" in match:
        earliest = EARLIEST_REMINDER if "label" in match else EARLIEST_ALARM
        return times[0] if times[0] >= earliest else times[-1]
    return min(times, key=lambda time: (time - _minutes_now(match) - 1) % DAY_MINUTES)


def _day(match: Match, days_later: int, minutes: int) -> str | None:
    """As a word where there is one, so that it still holds once a wrong clock is put right."""
    if "weekday" in match and "day" not in match and "next" not in match:
        return _later(match["weekday"], days_later)
    if not (day := moments.day_said(match)):
        return None
    ahead = (day - match.now.date()).days
    after_sleep = not days_later and ("wake" in match or minutes <= NOON)
    this_morning = moments.is_still_up(match) and after_sleep and minutes > _minutes_now(match)
    if (ahead == 0 and days_later) or this_morning:
        return None
    return {0: "today", 1: "tomorrow"}.get(ahead + days_later, str(day + timedelta(days_later)))


def _later(weekday: str, days: int) -> str:
    return WEEKDAYS[(WEEKDAYS.index(weekday) + days) % 7]


def _minutes_now(match: Match) -> int:
    return match.now.hour * 60 + match.now.minute
