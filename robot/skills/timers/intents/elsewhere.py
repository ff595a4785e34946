"""A time by another place's clock, as in "9 am London time"."""

from datetime import time
from zoneinfo import ZoneInfo

from robot.kit import moments
from robot.kit.match import Match
from robot.language.places import zones_of
from robot.skills.timers.intents.days import EARLIEST_ALARM
from robot.skills.timers.intents.parts import DAYS, HALF, TIME, given, slots_of, without
from robot.skills.timers.when import When


def in_our_time(match: Match) -> Match | None:
    """None unless it is one plain moment. With a day, it is unclear whose day is meant."""
    zones, times = zones_of(match.locale, match["place"]), moments.times_said(match)
    if "wake" in match and times and EARLIEST_ALARM <= times[0] < moments.NOON:
        times = times[:1]
    if len(zones) != 1 or len(times) != 1 or slots_of(match, DAYS):
        return None
    there = When(time(*divmod(times[0] % moments.DAY_MINUTES, 60)))
    here = there.after(match.now, ZoneInfo(zones[0])).astimezone(match.now.tzinfo)
    return given(without(match, TIME | HALF | {"place"}), ("named_time", f"{here:%H:%M}"))
