"""Forgetting in the running robot: the page's button, and the log."""

import asyncio
import logging

from robot.app.narration import narrate
from robot.skills.memory.storage.items import Item, ItemKind

FACT = "the key is under the zinnia"


async def test_the_button_erases_its_item_and_admits_a_copy_that_it_missed(robot):
    robot.store.add([fact := Item(ItemKind.FACT, robot.clock.now(), FACT)])
    copy = robot.settings.data_folder / "kept" / "damaged" / "memory.sqlite3"
    copy.parent.mkdir(parents=True)
    copy.write_text(FACT * 99)
    result = (await robot.post("page/memory/forget_item", {"id": fact.id})).json()
    assert result["forgotten"]
    assert "couldn't erase from one damaged" in result["caveat"]
    assert robot.store.all(ItemKind.FACT) == []


async def test_a_log_with_transcripts_does_not_repeat_what_is_forgotten(robot, caplog):
    caplog.set_level(logging.INFO, "robot.app.narration")
    robot.store.add([Item(ItemKind.FACT, robot.clock.now(), FACT)])
    robot.start(narrate(robot.events, transcripts=True, private=["forget"]))
    await asyncio.sleep(0)
    assert FACT in (await robot.ask("forget about the key"))["reply"]
    await robot.ask("what time is it")
    assert "zinnia" not in caplog.text
    assert caplog.text.count("reply: ") == 1
