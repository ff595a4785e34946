"""Turning the head."""

from dataclasses import asdict, replace

from robot.core.answers import Json
from robot.core.services import Head
from robot.kit.command import Command, call
from robot.kit.match import Match

FULL_DEG = 90
LITTLE_DEG = 10
FURTHER_DEG = 20


def turn(match: Match) -> Command | None:
    """All the way; or, with any amount, by that much from where the head is."""
    pan, tilt = (int(match.get(axis, 0)) for axis in ("pan", "tilt"))
    if not any(slot in match for slot in ("degrees", "little", "more")):
        return _move(pan, tilt, FULL_DEG, relative=False)
    return _move(pan, tilt, _amount_deg(match), relative=True)


def turn_to(match: Match) -> Command | None:
    pan, tilt = (int(match.get(axis, 0)) for axis in ("pan", "tilt"))
    return _move(pan, tilt, match["degrees"], relative=False)


def turn_further(match: Match) -> Command | None:
    """On the way that it has just turned or, failing that, away from the centre."""
    if Head not in match.services:
        return None
    turns = [last.arguments for last in match.previous if last.name == "turn_pan_tilt"]
    pan, tilt = _way(turns[-1] if turns else {})
    if not (pan or tilt):
        pan, tilt = _way(asdict(match.services[Head].pose))
        if bool(pan) == bool(tilt):
            return turn_somewhere(match)
    return _move(pan, tilt, _amount_deg(match), relative=True)


def more(match: Match) -> Command | None:
    command = turn_further(match) if match.just_called("turn_pan_tilt") else None
    return command and replace(command, guess=True)


def turn_somewhere(match: Match) -> Command | None:
    return match.ask("which_way", "head.which_way")


which_way = turn


def centre(match: Match) -> Command | None:
    return call("turn_pan_tilt", pan=0, tilt=0)


def where(match: Match) -> Command | None:
    return call("turn_pan_tilt")


def make_gesture(match: Match) -> Command | None:
    return call("make_gesture", name=match["gesture"])


def _way(angles: Json) -> tuple[int, int]:
    """The sign of pan and of tilt. A model's arguments may be anything."""
    pan, tilt = (
        (angle > 0) - (angle < 0) if isinstance(angle, int | float) else 0
        for angle in map(angles.get, ("pan", "tilt"))
    )
    return pan, tilt


def _amount_deg(match: Match) -> float:
    return float(match.get("degrees", LITTLE_DEG if "little" in match else FURTHER_DEG))


def _move(pan: int, tilt: int, degrees: float, *, relative: bool) -> Command:
    degrees = max(-FULL_DEG, min(FULL_DEG, degrees))
    degrees = int(degrees) if degrees == int(degrees) else degrees
    return call(
        "turn_pan_tilt",
        pan=pan * degrees if pan else None,
        tilt=tilt * degrees if tilt else None,
        relative=relative or None,
    )
