"""Finds the place in a loosely read question about the weather."""

import re
from collections.abc import Iterator
from dataclasses import replace

from robot.kit.command import Command
from robot.kit.match import Match
from robot.language.places import zones_of
from robot.skills.weather import intents


def tell_weather(match: Match) -> Command | None:
    if place := next(_places(match), None):
        match = replace(match, slots=(*match.slots, ("place", place)))
    return intents.tell_weather(match)


def _places(match: Match) -> Iterator[str]:
    """Where a name stands decides whether it has to be a well-known one."""
    words = match.locale.of("weather")
    guessing, unread = words["guessing"], match["unread"]
    for found in re.finditer(guessing["if_well_known"], unread):
        if zones_of(match.locale, found["place"]):
            yield found["place"]
    for found in re.finditer(guessing["any_place"], unread):
        is_a_topic = re.search(guessing["no_place"], found["place"])
        if not (is_a_topic or re.search(words["not_a_place"], found["place"])):
            yield found["place"]
