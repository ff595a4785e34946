"""Louder, quieter, and a volume by number."""

from robot.mind.command import Command
from robot.mind.commands.request import Request, call

STEP_PERCENT = 10
TOP_LEVEL = 10  # with no "percent", a number up to this is out of ten


def change_volume(request: Request) -> Command | None:
    step = request.get("percent", request.get("level", STEP_PERCENT))
    if "level" in request and 1 <= step < TOP_LEVEL:  # "up by ten" is not all the way
        step *= STEP_PERCENT
    return call("set_volume", percent=int(request.get("way", 1)) * step, relative=True)


speak_up = change_volume


def set_volume(request: Request) -> Command | None:
    number = float(request.get("percent", request.get("level")))
    if "out_of_ten" in request or ("level" in request and 1 <= number <= TOP_LEVEL):
        number *= STEP_PERCENT
    return call("set_volume", percent=round(number))


def tell_volume(request: Request) -> Command | None:
    return call("set_volume")
