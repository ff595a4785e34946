"""Stop, repeat, sleep and undo. These look at no service, so they never wait."""

from robot.kit.command import Command, call
from robot.kit.match import Match


def control(match: Match) -> Command | None:
    return call("control", action=match["action"])


def undo(match: Match) -> Command | None:
    return call("undo")
