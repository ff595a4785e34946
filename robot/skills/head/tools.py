"""Turning the head, and gestures."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated

from pydantic import Field

from robot.body import Body
from robot.body.gestures import GESTURES
from robot.body.wiring import UNCALIBRATED_DEG
from robot.core.answers import Answer
from robot.core.services import Asker, Head
from robot.core.tool import built_in
from robot.language import Locale

Angles = Mapping[str, float]  # by axis
GestureName = Annotated[str, Field(json_schema_extra={"enum": [*GESTURES]})]

SIDES = {"tilt": ("up", "down"), "pan": ("right", "left")}
NOTICEABLE_DEG = 0.5
ARRIVE_WITHIN_S = 2


@built_in(announce=True, trivial=True, repeatable=True)
def turn_pan_tilt(
    body: Body,
    locale: Locale,
    asker: Asker,
    pan: float | None = None,
    tilt: float | None = None,
    relative: bool = False,
) -> Answer:
    """Turn your head. An axis left out stays put.

    Args:
        pan: Degrees, from -90 (your right) to 90 (your left).
        tilt: Degrees, from -90 (up) to 90 (down).
        relative: Add to the present pose. "A little" is 10 degrees.
    """
    if asker.again:  # or "look left, then look right" would show only the second move
        body.head.wait_turned(ARRIVE_WITHIN_S)
    before = asdict(body.head.pose)
    asked = {axis: angle for axis, angle in {"pan": pan, "tilt": tilt}.items() if angle is not None}
    if not asked or (relative and not any(asked.values())):
        return Answer(before, say=_where(before, locale))

    wanted = {axis: angle + before[axis] * relative for axis, angle in asked.items()}
    after = asdict(body.head.look(**wanted))
    short = [axis for axis in wanted if abs(wanted[axis] - after[axis]) >= NOTICEABLE_DEG]

    def turn_back() -> str:
        body.head.look(**before)
        return locale.say("head.back")

    if not (way := _direction(asked) or _direction(after)):
        return Answer(after, say=locale.say("head.ahead"), undo=turn_back)
    verb = "turning" if relative else "looking"
    if short:
        verb = "no_further" if relative and after == before else f"{verb}_to_limit"
    say = locale.say(f"head.{verb}", direction=locale.say(f"head.{way}"))
    if any(body.awaits_calibration(axis, wanted[axis]) for axis in short):
        say = locale.say("head.uncalibrated", move=say, degrees=UNCALIBRATED_DEG)
    return Answer(after | {"limited": say} if short else after, say=say, undo=turn_back)


@built_in(announce=True, trivial=True, repeatable=True)
def make_gesture(head: Head, locale: Locale, name: GestureName) -> Answer:
    """Make a gesture with your head."""
    head.gesture(name)
    return Answer({"gesture": name}, say=locale.say("head.gesture"))


def _sides(angles: Angles) -> dict[str, str]:
    return {axis: sides[angles[axis] > 0] for axis, sides in SIDES.items() if angles.get(axis)}


def _direction(angles: Angles) -> str:
    """Such as "left" or "up_right"; empty for straight ahead."""
    return "_".join(_sides(angles).values())


def _where(pose: Angles, locale: Locale) -> str:
    whole = {axis: round(angle) for axis, angle in pose.items()}
    parts = {
        axis: locale.say(
            "head.one_degree" if abs(whole[axis]) == 1 else "head.degrees",
            degrees=abs(whole[axis]),
            direction=locale.say(f"head.{side}"),
        )
        for axis, side in _sides(whole).items()
    }
    return locale.say("_".join(["head.where", *sorted(parts)]), **parts)
