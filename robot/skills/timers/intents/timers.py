"""Starting a timer."""

from dataclasses import replace

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.kit.moments import seconds_said


def start_timer(match: Match, reminder: bool = False) -> Command | None:
    if match.fits("label", "unread"):
        return None
    seconds = seconds_said(match) or 0
    command = call(
        "set_timer", seconds=seconds, label=match.get("label"), reminder=reminder or None
    )
    return replace(command, open_ended=seconds % 3600 == 0)  # "an hour... and a half"


how_long = start_timer


def ask_how_long(match: Match) -> Command | None:
    if match.fits("label", "unread"):
        return None
    return match.ask("how_long", "timers.how_long")
