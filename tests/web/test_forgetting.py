"""Forgetting in the running robot's log."""

import asyncio
import logging

from robot.app.narration import narrate
from robot.skills.memory.storage.items import Item, ItemKind

FACT = "the key is under the zinnia"


async def test_a_log_with_transcripts_does_not_repeat_what_is_forgotten(robot, caplog):
    caplog.set_level(logging.INFO, "robot.app.narration")
    robot.store.add([Item(ItemKind.FACT, robot.clock.now(), FACT)])
    robot.start(narrate(robot.events, transcripts=True, private=["forget"]))
    await asyncio.sleep(0)
    assert FACT in (await robot.ask("forget about the key"))["reply"]
    await robot.ask("what time is it")
    assert "zinnia" not in caplog.text
    assert caplog.text.count("reply: ") == 1
