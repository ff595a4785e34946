"""A bare "a bit more", which takes its meaning from the turn before."""

from dataclasses import replace

from robot.core.services import Asker
from robot.mind.command import Command
from robot.mind.commands.head import turn_further
from robot.mind.commands.request import Request, call


def more(request: Request) -> Command | None:
    command = None
    for last in request.services[Asker].last_calls[-1:]:
        if last.name == "turn_pan_tilt":
            command = turn_further(request)
        elif last.name == "set_volume" and last.arguments.get("relative"):
            command = call(last.name, **last.arguments)
    return command and replace(command, guess=True)
