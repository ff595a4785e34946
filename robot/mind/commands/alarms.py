"""Setting an alarm or a reminder."""

from dataclasses import replace
from datetime import timedelta

from robot.locales.wording import say_date
from robot.mind.command import Command
from robot.mind.commands import moments
from robot.mind.commands.moments import DAY_MINUTES, NOON
from robot.mind.commands.request import Request, call
from robot.mind.commands.timers import start_timer
from robot.timers.when import WEEKDAYS

EARLIEST_ALARM = 4 * 60  # with no AM or PM, an earlier hour means the afternoon
EARLIEST_REMINDER = 7 * 60


def set_alarm(request: Request) -> Command | None:
    if moments.is_contradictory(request) or request.fits("label", "alarms", "unread"):
        return None
    if "duration" in request:
        return None if "recurring" in request else start_timer(request, reminder="label" in request)
    if _is_reminder(request) and "label" not in request:
        return request.ask("about_what", "timers.about_what")
    if not moments.names_a_time(request):
        if request.fits("label", "alarms", "holds_a_time"):
            return None
        return request.ask("what_time", "timers.what_time")
    if "recurring" in request and "repeat" not in request:
        return _set_recurring(request)
    return _set_at_a_time(request)


what_time = which_days = set_alarm


def about_what(request: Request) -> Command | None:
    return None if request.fits("label", "alarms", "is_a_request") else set_alarm(request)


def _set_at_a_time(request: Request) -> Command:
    if not (times := moments.times_said(request)):
        return request.reply("timers.bad_time")
    days_later, minutes = divmod(_likeliest(request, times), DAY_MINUTES)
    try:
        day = _day(request, days_later, minutes)
    except ValueError:
        return request.reply("timers.bad_day")
    repeat = [_later(weekday, days_later) for weekday in moments.repeat_said(request)]
    command = call(
        "set_reminder",
        time=f"{minutes // 60:02}:{minutes % 60:02}",
        label=request.get("label"),
        day=day,
        repeat=repeat or None,
    )
    # It is open-ended for "at seven... thirty... on weekdays".
    return replace(command, reply=_say_date(request, days_later), open_ended=True)


def _set_recurring(request: Request) -> Command | None:
    """A recurring alarm "for Thursday" is for every Thursday."""
    if any(slot in request for slot in ("days_ahead", "day", "next", "this_half")):
        return None
    if "weekday" not in request:
        return request.ask("which_days", "timers.which_days")
    slots = [("repeat" if slot == "weekday" else slot, value) for slot, value in request.slots]
    return _set_at_a_time(replace(request, slots=tuple(slots)))


def _say_date(request: Request, days_later: int) -> str:
    """People differ on which day "next Thursday" is. A week or more ahead, the tool names it."""
    if request.get("next") not in ("following", "day") or not (day := moments.day_said(request)):
        return ""
    day += timedelta(days_later)
    named = request.locale.say("timers.that_is", date=say_date(request.locale, day, year=False))
    return named if (day - request.now.date()).days < 7 else ""


def _is_reminder(request: Request) -> bool:
    return "remind" in request or "reminder" in request


def _likeliest(request: Request, times: list[int]) -> int:
    """Morning or evening, where neither was said. The reply names the one that was taken."""
    if "wake" in request and EARLIEST_ALARM <= times[0] < NOON:
        return times[0]
    later_day = moments.names_a_day(request) and str(request.get("days_ahead")) != "0"
    if later_day or "repeat" in request:
        earliest = EARLIEST_REMINDER if "label" in request else EARLIEST_ALARM
        return times[0] if times[0] >= earliest else times[-1]
    return min(times, key=lambda time: (time - _minutes_now(request) - 1) % DAY_MINUTES)


def _day(request: Request, days_later: int, minutes: int) -> str | None:
    """As a word where there is one, so that it still holds once a wrong clock is put right."""
    if "weekday" in request and "day" not in request and "next" not in request:
        return _later(request["weekday"], days_later)
    if not (day := moments.day_said(request)):
        return None
    ahead = (day - request.now.date()).days
    after_sleep = not days_later and ("wake" in request or minutes <= NOON)
    this_morning = moments.is_still_up(request) and after_sleep and minutes > _minutes_now(request)
    if (ahead == 0 and days_later) or this_morning:
        return None
    return {0: "today", 1: "tomorrow"}.get(ahead + days_later, str(day + timedelta(days_later)))


def _later(weekday: str, days: int) -> str:
    return WEEKDAYS[(WEEKDAYS.index(weekday) + days) % 7]


def _minutes_now(request: Request) -> int:
    return request.now.hour * 60 + request.now.minute
