"""The time here is a wrong answer to a question about somewhere else."""

import re
from dataclasses import replace

from robot.kit.command import Command
from robot.kit.match import Handler, Match
from robot.language.places import zones_of
from robot.skills.clock import intents


def _at_the_place(tell: Handler) -> Handler:
    def handle(match: Match) -> Command | None:
        words = match.locale.of("clock")["guessing"]
        names = re.findall(words["name"], match["unread"])
        if place := next((name for name in names if zones_of(match.locale, name)), None):
            return tell(replace(match, slots=(*match.slots, ("place", place))))
        return None if re.search(words["elsewhere"], match["unread"]) else tell(match)

    return handle


tell_time = _at_the_place(intents.tell_time)
tell_date = _at_the_place(intents.tell_date)
