"""The whole robot, typed to on a Wednesday afternoon."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot

ZONE = "America/New_York"
WEDNESDAY = "2027-01-13 13:05"


def desk(now=WEDNESDAY, language="en"):
    clock = VirtualClock(datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(ZONE)))
    return typed_robot(clock=clock, language=language, timezone=ZONE)


def schedule_of(robot):
    """Each entry as its kind, its label, when it is next due, and a star if it repeats."""
    return ", ".join(
        " ".join(f"{e.kind} {e.label} {e.due:%d %H:%M} {'*' * bool(e.repeat)}".split())
        for e in robot.schedule.read()
    )


async def talk(lines, now=WEDNESDAY):
    """The last reply, and what is set by then."""
    async with desk(now, "ja" if any("ぁ" <= c <= "龥" for c in lines) else "en") as robot:
        replies = [(await robot.hear(line)).reply for line in lines.split(" | ")]
        return replies[-1], schedule_of(robot)
