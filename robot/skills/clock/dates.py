"""Other days than today: their date and weekday, and how far off they are."""

from dataclasses import replace
from datetime import date

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.language.wording import say_date, say_weekday
from robot.skills.clock.days import day_meant


def tell_other_day(match: Match) -> Command | None:
    return _tell(match, counted="holiday" in match)


def days_until(match: Match) -> Command | None:
    return _tell(match, counted=True)


def what_about_day(match: Match) -> Command | None:
    if not (last := match.just_called("get_date_time")):
        return None
    is_a_bare_day = "day" in match and "month" not in match and "months_ahead" not in match
    if is_a_bare_day and "day" in last.arguments:
        before = date.fromisoformat(str(last.arguments["day"]))
        match = replace(match, slots=(*match.slots, ("month", before.month), ("year", before.year)))
    return days_until(match) if last.arguments.get("counted") else tell_other_day(match)


def which_day(match: Match) -> Command | None:
    return _tell(match, match["counted"])


def tell_era(match: Match) -> Command | None:
    year = int(match.get("year", match.now.year + int(match.get("years_ahead", 0))))
    eras = match.locale.of("clock")["eras"]
    begun = [int(first) for first in eras if int(first) <= year]
    if not begun:
        return None
    era, count = eras[str(max(begun))], year - max(begun) + 1
    key = "clock.era_first_year" if count == 1 else "clock.era"
    reply = match.locale.say(key, year=year, era=era, count=count)
    return replace(call("get_date_time"), reply=reply)


def _tell(match: Match, counted: bool) -> Command:
    try:
        day = day_meant(match)
    except (ValueError, OverflowError):
        return match.reply("clock.no_such_day")
    if not day:
        return replace(match, slots=(("counted", counted),)).ask("which_day", "clock.which_day")
    asked = call("get_date_time", day=str(day), counted=counted or None)
    return replace(asked, reply=_say(match, day, counted))


def _say(match: Match, day: date, counted: bool) -> str:
    locale, days = match.locale, (day - match.now.date()).days
    key = "past_day" if days < 0 else "future_day"
    if counted and days != -1:
        key = {0: "is_today", 1: "is_tomorrow"}.get(days, "days_ago" if days < 0 else "days_off")
    weekday = say_weekday(locale, day.weekday())
    return locale.say(f"clock.{key}", days=abs(days), weekday=weekday, date=say_date(locale, day))
