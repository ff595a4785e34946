"""Taking back the last change."""

from robot.mind.command import Command
from robot.mind.commands.request import Request, call


def undo(request: Request) -> Command | None:
    return call("undo")
