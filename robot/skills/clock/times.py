"""Other times than now: some way ahead or back, and in one place against another."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from robot.kit import moments
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.language.places import zones_of
from robot.language.wording import say_day, say_duration, say_time

LONGEST = timedelta(days=366)


def time_ahead(match: Match) -> Command | None:
    if "duration" not in match or abs(match["duration"]) > LONGEST.total_seconds():
        return None
    span = timedelta(seconds=match["duration"] * int(match.get("way", 1)))
    then = (match.now.astimezone(UTC) + span).astimezone(match.now.tzinfo)  # across summer time
    return _answer(match, "past_time" if span.days < 0 else "future_time", time=_say(match, then))


def time_until(match: Match) -> Command | None:
    if not (then := _next_time_said(match, match.now)):
        return None
    now = match.now.replace(second=0, microsecond=0)
    wait = say_duration(match.locale, then.timestamp() - now.timestamp())
    return _answer(match, "time_until", wait=wait, time=say_time(match.locale, then))


def convert_time(match: Match) -> Command | None:
    origin, zone = _zone(match, "origin"), _zone(match, "place")
    if not (origin and zone and (then := _next_time_said(match, match.now.astimezone(origin)))):
        return None
    there = then.astimezone(zone)
    day = {-1: "day_before", 0: "same_day"}.get((there.date() - then.date()).days, "day_after")
    return _answer(
        match,
        f"converted_{day}",
        time=say_time(match.locale, then),
        origin=_name(match, "origin"),
        other=say_time(match.locale, there),
        place=_name(match, "place"),
    )


def time_difference(match: Match) -> Command | None:
    origin, zone = _zone(match, "origin"), _zone(match, "place")
    if not (origin and zone and ("origin" in match or "place" in match)):
        return None
    here, there = (match.now.astimezone(each).replace(tzinfo=None) for each in (origin, zone))
    seconds = (there - here).total_seconds()
    return _answer(
        match,
        "ahead" if seconds > 0 else "behind" if seconds else "same_time",
        gap=say_duration(match.locale, abs(seconds)),
        origin=_name(match, "origin"),
        place=_name(match, "place"),
    )


def _zone(match: Match, slot: str) -> tzinfo | None:
    """The robot's own if no place was named. None for an unknown place, or one with several."""
    if slot not in match:
        return match.now.tzinfo
    zones = [ZoneInfo(name) for name in zones_of(match.locale, match[slot])]
    return zones[0] if len({match.now.astimezone(z).utcoffset() for z in zones}) == 1 else None


def _name(match: Match, slot: str) -> str:
    return str(match.get(slot, match.locale.say("clock.here")))


def _next_time_said(match: Match, now: datetime) -> datetime | None:
    if not moments.names_a_time(match):
        return None
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    said = moments.times_said(match)
    times = (midnight + timedelta(days, minutes=minutes) for days in (0, 1) for minutes in said)
    return min((time for time in times if time > now), default=None)


def _say(match: Match, moment: datetime) -> str:
    time, today = say_time(match.locale, moment), match.now.date()
    if moment.date() == today:
        return time
    day = say_day(match.locale, moment.date(), today)
    return match.locale.say("clock.time_on_day", time=time, day=day)


def _answer(match: Match, key: str, **values: object) -> Command:
    sentence = match.locale.say(f"clock.{key}", **values)
    return replace(call("get_date_time"), reply=sentence[0].upper() + sentence[1:])
