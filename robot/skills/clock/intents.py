"""The time, date and weekday, here or in a named place."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.language.places import zones_of
from robot.language.wording import say_date, say_month, say_time, say_weekday


def tell_time(match: Match) -> Command | None:
    return _tell(match, "time")


def tell_date(match: Match) -> Command | None:
    return _tell(match, "date")


def tell_date_and_time(match: Match) -> Command | None:
    return _tell(match, "date_and_time")


def tell_weekday(match: Match) -> Command | None:
    return _tell(match, "weekday")


def tell_month(match: Match) -> Command | None:
    return _tell(match, "month")


def tell_year(match: Match) -> Command | None:
    return _tell(match, "year")


def what_about_place(match: Match) -> Command | None:
    last = match.just_called("get_date_time")
    return _tell(match, "time") if last and "day" not in last.arguments else None


def which_city(match: Match) -> Command | None:
    return _tell(match, match["part"])


def _tell(match: Match, part: str) -> Command | None:
    if "place" not in match:
        return _answer(match, part, match.now)
    zones = zones_of(match.locale, match["place"])
    times = [match.now.astimezone(ZoneInfo(zone)) for zone in zones]
    if not times:
        return None
    if len({time.utcoffset() for time in times}) > 1:
        asked = replace(match, slots=(("part", part),))
        return asked.ask("which_city", "clock.which_city", place=match["place"])
    part = "time" if part == "time" else "date_and_time"
    return _answer(match, f"{part}_there", times[0], zones[0])


def _answer(match: Match, reply: str, moment: datetime, zone: str | None = None) -> Command:
    locale = match.locale
    sentence = locale.say(
        f"clock.{reply}",
        time=say_time(locale, moment),
        date=say_date(locale, moment),
        weekday=say_weekday(locale, moment.weekday()),
        month=say_month(locale, moment.month),
        year=moment.year,
        place=match.get("place"),
    )
    return replace(call("get_date_time", timezone=zone), reply=sentence)
