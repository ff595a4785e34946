"""What a store gets from its `Layout` and its traces."""

import shutil

from robot.core.folders import default_data_folder
from tests.skills.lists.helpers import listed, say
from tests.support.cli import robot as command
from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot


def on_disk():
    return b"".join(path.read_bytes() for path in default_data_folder().rglob("lists.db*"))


async def test_a_backup_holds_the_lists(robot, tmp_path):
    await say(robot, "we're out of tea")
    assert command("backup", "all.zip").returncode == 0
    assert command("restore", "all.zip", ROBOT_DATA_DIR=str(tmp_path / "new")).returncode == 0
    async with typed_robot(data_dir=str(tmp_path / "new")) as restored:
        assert listed(restored) == {"shopping": ["tea"]}


async def test_the_items_of_a_damaged_file_are_saved():
    async with typed_robot() as robot:
        await say(robot, "we're out of tea and jam")
    with (default_data_folder() / "lists.db").open("r+b") as file:
        file.write(bytes(16))
    async with typed_robot() as robot:
        assert "The shopping list has tea and jam." in await say(robot, "read the list")


async def test_a_file_that_cannot_be_used_is_never_said_to_have_changed():
    (default_data_folder() / "lists.db").mkdir(parents=True)
    async with typed_robot() as robot:
        assert "that didn't work" in await say(robot, "we're out of tea")


async def test_forgetting_reaches_removed_items_and_kept_copies_and_leaves_live_ones():
    async with typed_robot() as robot:
        await say(robot, "add zorbex cream and zorbex pills to the shopping list")
    kept = default_data_folder() / "kept/2023-07-01-replaced"
    kept.mkdir(parents=True)
    shutil.copy(default_data_folder() / "lists.db", kept)
    async with typed_robot() as robot:
        await say(robot, "I bought the zorbex cream")
        assert "an item on a list" in await say(robot, "forget about zorbex", "yes")
        await say(robot, "undo")
        assert listed(robot) == {"shopping": ["zorbex pills"]}
        assert b"zorbex cream" not in on_disk()
        assert b"zorbex" not in (kept / "lists.db").read_bytes()


async def test_a_removed_item_leaves_the_file_after_a_week():
    async with typed_robot(clock=VirtualClock()) as robot:
        await say(robot, "we're out of zorbex", "take that off")
        robot.clock.advance(8 * 86_400)
        await say(robot, "we're out of tea")
    assert b"zorbex" not in on_disk()
