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
    if not (pan or tilt):
        return turn_somewhere(match)
    if not any(slot in match for slot in ("degrees", "little", "more")):
        return _move(pan, tilt, FULL_DEG, relative=False)
    return _move(pan, tilt, _amount_deg(match), relative=True)


def turn_twice(match: Match) -> Command | None:
    ways = [{axis: int(way)} for axis, way in match.slots]
    moves = (_move(w.get("pan", 0), w.get("tilt", 0), FULL_DEG, relative=False) for w in ways)
    return Command(tuple(call for move in moves for call in move.calls))


def turn_around(match: Match) -> Command | None:
    """As far as it goes, away from the side that it faces."""
    faces_left = Head in match.services and match.services[Head].pose.pan > 0
    return call("turn_pan_tilt", pan=-2 * FULL_DEG if faces_left else 2 * FULL_DEG)


def turn_to(match: Match) -> Command | None:
    if "degrees" not in match:
        return turn(match)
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


def other_way(match: Match) -> Command | None:
    """To where it would be, had it turned the opposite way."""
    if not (last := match.just_called("turn_pan_tilt")):
        return None
    relative = bool(last.arguments.get("relative"))
    angles = {axis: -angle * (1 + relative) for axis, angle in _angles(last.arguments).items()}
    if not angles:
        return turn_somewhere(match)
    return call("turn_pan_tilt", **angles, relative=relative or None)


def back_a_little(match: Match) -> Command | None:
    if not (last := match.just_called("turn_pan_tilt")) or not (angles := _angles(last.arguments)):
        return None
    pan, tilt = _way(angles)
    half_deg = max(map(abs, angles.values())) / 2
    return _move(-pan, -tilt, min(LITTLE_DEG, half_deg), relative=True)


def correct_way(match: Match) -> Command | None:
    """A direction alone, just after a turn."""
    if not (last := match.just_called("turn_pan_tilt")):
        return None
    said = tuple(int(match.get(axis, 0)) for axis in ("pan", "tilt"))
    opposite = tuple(-way for way in _way(last.arguments))
    return other_way(match) if said == opposite else turn(match)


def correct_angle(match: Match) -> Command | None:
    if not (last := match.just_called("turn_pan_tilt")) or not (angles := _angles(last.arguments)):
        return None
    relative = bool(last.arguments.get("relative"))
    done_deg = max(map(abs, angles.values())) if relative else 0
    return _move(*_way(angles), match["degrees"] - done_deg, relative=relative)


def turn_somewhere(match: Match) -> Command | None:
    return match.ask("which_way", "head.which_way")


which_way = turn


def centre(match: Match) -> Command | None:
    return call("turn_pan_tilt", pan=0, tilt=0)


def where(match: Match) -> Command | None:
    return call("turn_pan_tilt")


def make_gesture(match: Match) -> Command | None:
    return call("make_gesture", name=match["gesture"]) if "gesture" in match else None


def _angles(arguments: Json) -> dict[str, float]:
    """Those that are not zero. A model's arguments may be anything."""
    given = {axis: arguments.get(axis) for axis in ("pan", "tilt")}
    return {axis: a for axis, a in given.items() if isinstance(a, int | float) and a}


def _way(arguments: Json) -> tuple[int, int]:
    """The sign of pan and of tilt."""
    pan, tilt = (_angles(arguments).get(axis, 0) for axis in ("pan", "tilt"))
    return (pan > 0) - (pan < 0), (tilt > 0) - (tilt < 0)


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
