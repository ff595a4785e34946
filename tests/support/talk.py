"""Short typed conversations at the desk, on Wednesday 8 July 2026 at 10:13 in London."""

from contextlib import asynccontextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot

NOW = datetime(2026, 7, 8, 10, 13, tzinfo=ZoneInfo("Europe/London"))


@asynccontextmanager
async def talking(language="en", now=NOW, **settings):
    """`robot.talk("look left | again")` holds a new conversation, and gives its last turn."""
    settings |= {"language": language, "timezone": "Europe/London"}
    async with typed_robot(clock=VirtualClock(now), **settings) as robot:

        async def talk(lines):
            robot.dialogue = robot.mind.dialogue(robot.services, recorded=False)
            return [await robot.hear(line) for line in lines.split(" | ")][-1]

        robot.talk = talk
        yield robot


async def replies_to(conversations, language="en", **settings):
    """The last reply of each. None where no skill took the request."""
    async with talking(language, **settings) as robot:
        turns = {lines: await robot.talk(lines) for lines in conversations}
    return {lines: None if turn.route == "none" else turn.reply for lines, turn in turns.items()}
