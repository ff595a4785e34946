"""A repeat, put into words."""

from datetime import date

from robot.kit.moments import WEEKDAYS
from robot.language import Locale
from robot.language.wording import say_duration, say_list, say_month, say_time, say_weekday
from robot.skills.timers.cycles import LAST, Cycle, Unit
from robot.skills.timers.when import When

_SETS_OF_DAYS = {
    WEEKDAYS: "every_day",
    WEEKDAYS[:5]: "every_weekday",
    WEEKDAYS[5:]: "every_weekend",
}
_OWN_WORDS = {(2, Unit.DAY), (2, Unit.WEEK), (1, Unit.MONTH), (12, Unit.MONTH)}
_SHORTEST_MONTH = 28


def say_repeat(locale: Locale, when: When) -> str:
    """As "every other Tuesday at 8 AM"."""
    days = say_days(locale, when)
    if when.is_by_interval:
        return days
    return locale.say("timers.when", day=days, time=say_time(locale, when.time))


def say_days(locale: Locale, when: When) -> str:
    if not (cycle := when.cycle):
        return _say_weekly(locale, when)
    if when.is_by_interval:
        return _say_interval(locale, when, cycle)
    form = cycle.count if (cycle.count, cycle.unit) in _OWN_WORDS else "n"
    return locale.say(
        f"timers.every_{form}_{cycle.unit}",
        count=cycle.count,
        days=_say_nth(locale, when, cycle) if cycle.nth else _say_weekdays(locale, when),
        month=say_month(locale, date.fromisoformat(when.day).month),
    )


def say_caveat(locale: Locale, cycle: Cycle | None) -> str:
    """What a person who has just asked for it may not have thought of."""
    if cycle and cycle.unit is Unit.MINUTE:
        return locale.say("timers.day_and_night")
    late = cycle and cycle.count < 12 and max(cycle.nth, default=0) > _SHORTEST_MONTH
    return locale.say("timers.short_months") if late else ""


def _say_weekly(locale: Locale, when: When) -> str:
    key = _SETS_OF_DAYS.get(when.repeat, "every")
    return locale.say(f"timers.{key}", days=_say_weekdays(locale, when))


def _say_interval(locale: Locale, when: When, cycle: Cycle) -> str:
    key = "timers.every_hour" if cycle.count == 60 else "timers.every_minute"
    every = locale.say(key, length=say_duration(locale, cycle.count * 60))
    if not when.is_by_weekday:
        return every
    return locale.say("timers.limited", cycle=every, days=_say_weekly(locale, when))


def _say_nth(locale: Locale, when: When, cycle: Cycle) -> str:
    part = "week" if when.is_by_weekday else "day"
    forms = locale.of("timers")[f"nth_{part}"]
    last = locale.say(f"timers.last_{part}")
    each = [last if n == LAST else forms.get(str(n), forms["other"]).format(n) for n in cycle.nth]
    if not when.is_by_weekday:
        return say_list(locale, each)
    days = _say_weekdays(locale, when)
    return locale.say("timers.nth_weekday", nth=say_list(locale, each), days=days)


def _say_weekdays(locale: Locale, when: When) -> str:
    return say_list(locale, [say_weekday(locale, WEEKDAYS.index(day)) for day in when.repeat])
