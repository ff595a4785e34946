"""Stop, repeat, sleep, undo and "again". These look at no store, so they never wait."""

import re
from dataclasses import replace

from robot.core.answers import Call
from robot.core.services import Asker
from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.kit.skill import installed
from robot.voice.music import Music


def control(match: Match) -> Command | None:
    is_playing = Music in match.services and match.services[Music].is_playing
    spare = is_playing and re.search(match.locale.of("control")["not_of_music"], match.heard)
    command = call("control", action=match["action"], spare_music=True if spare else None)
    return replace(command, interrupts=match["action"] != "repeat")


def undo(match: Match) -> Command | None:
    return call("undo")


def do_again(match: Match) -> Command | None:
    """What was just done, if it does no harm twice."""
    tools = (tool for skill in installed().values() for tool in skill.tools)
    repeatable = {tool.name for tool in tools if tool.repeatable}
    done = match.services[Asker].last_calls
    if done and all(last.name in repeatable for last in done):
        return Command(tuple(Call(last.name, last.arguments) for last in done))
    return None


def again(match: Match) -> Command | None:
    return do_again(match) or call("control", action="repeat")
