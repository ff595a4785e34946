"""Louder, quieter, mute, and a volume by number."""

from dataclasses import replace

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.voice.music import Music

STEP_PERCENT = 10
TOP_LEVEL = 10  # with no "percent", a number up to this is out of ten


def change_volume(match: Match) -> Command | None:
    return call("set_volume", percent=int(match.get("way", 1)) * _step(match), relative=True)


speak_up = change_volume


def change_music(match: Match) -> Command | None:
    """Otherwise the radio that is meant is not ours."""
    is_playing = Music in match.services and match.services[Music].is_playing
    return change_volume(match) if is_playing else None


def set_volume(match: Match) -> Command | None:
    if "percent" not in match and "level" not in match:
        return match.ask("how_loud", "volume.how_loud")
    number = float(match.get("percent", match.get("level")))
    if "out_of_ten" in match or ("level" in match and 1 <= number <= TOP_LEVEL):
        number *= STEP_PERCENT
    return call("set_volume", percent=round(number))


how_loud = set_volume


def tell_volume(match: Match) -> Command | None:
    return call("set_volume")


def mute(match: Match) -> Command | None:
    seconds = float(match["duration"]) if "duration" in match else None
    return call("set_volume", mute=True, seconds=seconds)


def unmute(match: Match) -> Command | None:
    return call("set_volume", mute=False)


def change_speed(match: Match) -> Command | None:
    return match.reply("volume.fixed_speed")


def more(match: Match) -> Command | None:
    if step := _last_step(match):
        return replace(call("set_volume", percent=step, relative=True), guess=True)
    return None


def go_back(match: Match) -> Command | None:
    """By a share of the last step: half of it, or as far again on the other side."""
    if step := _last_step(match):
        return call("set_volume", percent=round(-step * float(match["share"])), relative=True)
    return None


def go_on(match: Match) -> Command | None:
    return change_volume(match) if match.just_called("set_volume") else None


def correct(match: Match) -> Command | None:
    """A number in place of the one that was misheard: of a step, if one was given."""
    if not match.just_called("set_volume"):
        return None
    if abs(step := _last_step(match)) in (0, STEP_PERCENT):
        return set_volume(match)
    meant = _step(match) if step > 0 else -_step(match)
    return call("set_volume", percent=meant - step, relative=True)


def _step(match: Match) -> float:
    step: float = match.get("percent", match.get("level", STEP_PERCENT))
    if "level" in match and 1 <= step < TOP_LEVEL:  # "up by ten" is not all the way
        step *= STEP_PERCENT
    return step


def _last_step(match: Match) -> float:
    """Zero unless the volume has just been stepped. A model's arguments may be anything."""
    last = match.just_called("set_volume")
    step = last.arguments.get("percent") if last and last.arguments.get("relative") else 0
    return step if isinstance(step, int | float) else 0
