"""Starting a timer."""

from dataclasses import replace

from robot.mind.command import Command
from robot.mind.commands.moments import seconds_said
from robot.mind.commands.request import Request, call


def start_timer(request: Request, reminder: bool = False) -> Command | None:
    if request.fits("label", "alarms", "unread"):
        return None
    seconds = seconds_said(request) or 0
    command = call(
        "set_timer", seconds=seconds, label=request.get("label"), reminder=reminder or None
    )
    return replace(command, open_ended=seconds % 3600 == 0)  # "an hour... and a half"


how_long = start_timer


def ask_how_long(request: Request) -> Command | None:
    if request.fits("label", "alarms", "unread"):
        return None
    return request.ask("how_long", "timers.how_long")
