"""Louder, quieter, and a volume by number."""

from dataclasses import replace

from robot.kit.command import Command, call
from robot.kit.match import Match

STEP_PERCENT = 10
TOP_LEVEL = 10  # with no "percent", a number up to this is out of ten


def change_volume(match: Match) -> Command | None:
    step = match.get("percent", match.get("level", STEP_PERCENT))
    if "level" in match and 1 <= step < TOP_LEVEL:  # "up by ten" is not all the way
        step *= STEP_PERCENT
    return call("set_volume", percent=int(match.get("way", 1)) * step, relative=True)


speak_up = change_volume


def more(match: Match) -> Command | None:
    if (last := match.just_called("set_volume")) and last.arguments.get("relative"):
        return replace(call(last.name, **last.arguments), guess=True)
    return None


def set_volume(match: Match) -> Command | None:
    number = float(match.get("percent", match.get("level")))
    if "out_of_ten" in match or ("level" in match and 1 <= number <= TOP_LEVEL):
        number *= STEP_PERCENT
    return call("set_volume", percent=round(number))


def tell_volume(match: Match) -> Command | None:
    return call("set_volume")
