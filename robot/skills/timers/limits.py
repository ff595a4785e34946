"""Reads the lengths, times, days and labels that a tool is given, or refuses them in words."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from time import strptime
from zoneinfo import ZoneInfo

from robot.core.errors import ToolError
from robot.kit.moments import WEEKDAYS
from robot.language import Locale
from robot.language.wording import say_duration
from robot.skills.timers.cycles import SHORTEST_MINUTES, Cycle, Unit
from robot.skills.timers.entries import LONGEST_TIMER_S
from robot.skills.timers.schedule import Schedule
from robot.skills.timers.when import When, days_from

FURTHEST_YEARS = 5
MAX_ENTRIES = 100
MAX_LABEL_CHARS = 200


def check_length(locale: Locale, seconds: float) -> None:
    if seconds < 1:
        raise ToolError(locale.say("timers.too_short"))
    if seconds > LONGEST_TIMER_S:
        raise ToolError(locale.say("timers.too_long", limit=say_duration(locale, LONGEST_TIMER_S)))


def time_of_day(locale: Locale, text: str) -> time:
    for form in ("%H:%M", "%H:%M:%S", "%I:%M%p", "%I%p"):  # models do not always keep to HH:MM
        with suppress(ValueError):
            parsed = strptime(text.replace(" ", ""), form)
            return time(parsed.tm_hour, parsed.tm_min)
    raise ToolError(locale.say("timers.bad_time"))


def date_of(locale: Locale, day: str, now: datetime, schedule: Schedule) -> date:
    when = When(time(23, 59, 59), day.strip().lower())
    check_day(locale, when, now, schedule)
    return when.after(now, schedule.zone).astimezone(schedule.zone).date()


def check_day(locale: Locale, when: When, now: datetime, schedule: Schedule) -> None:
    try:
        ahead = when.after(now, schedule.zone) - now
    except (ValueError, OverflowError):
        raise ToolError(locale.say("timers.bad_day")) from None
    if ahead <= timedelta(0):
        raise ToolError(locale.say("timers.past"))
    if ahead.days > FURTHEST_YEARS * 366:
        raise ToolError(locale.say("timers.too_far", years=FURTHEST_YEARS))


def cycling(
    locale: Locale, when: When, every: str, nth: Sequence[int], now: datetime, schedule: Schedule
) -> When:
    """`when`, made to come round so often. It begins on its `day`, or else as soon as it can."""
    try:
        return _cycling(when, Cycle.of(every, nth), now, schedule.zone)
    except (ValueError, OverflowError):
        raise ToolError(locale.say("timers.bad_cycle", minutes=SHORTEST_MINUTES)) from None


def _cycling(when: When, cycle: Cycle, now: datetime, zone: ZoneInfo) -> When:
    start = When(when.time, when.day).after(now, zone).astimezone(zone).date()
    repeat = when.repeat or ((WEEKDAYS[start.weekday()],) if cycle.unit is Unit.WEEK else WEEKDAYS)
    if cycle.unit is Unit.MONTH and not cycle.nth:
        cycle = replace(cycle, nth=(start.day,))
    if cycle.count == 1 and cycle.unit in (Unit.DAY, Unit.WEEK):
        return When(when.time, repeat=repeat)
    if cycle.unit is not Unit.MINUTE:
        each = When(when.time, str(start), repeat, cycle=replace(cycle, count=1))
        start = next(filter(each.repeats_on, days_from(start)))
    return When(when.time, str(start), repeat, cycle=cycle)


def check_room(schedule: Schedule, locale: Locale) -> None:
    if len(schedule.read()) >= MAX_ENTRIES:
        raise ToolError(locale.say("timers.too_many", limit=MAX_ENTRIES))


def clean_label(locale: Locale, label: str) -> str:
    if len(label) > MAX_LABEL_CHARS:
        raise ToolError(locale.say("timers.long_label", limit=MAX_LABEL_CHARS))
    return "".join(filter(str.isprintable, " ".join(label.split())))
