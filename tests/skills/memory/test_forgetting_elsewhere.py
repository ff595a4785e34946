"""Forgetting reaches the timers' file and the kept copies, or says that it could not."""

import shutil
from contextlib import closing

import pytest

from robot.skills.memory.storage.items import Item, ItemKind
from tests.skills.memory.helpers import NOW, desk_robot, on_disk, open_store, say, store_file, texts
from tests.support.cli import robot as command

SECRET = "xyzzyqwv"


def is_on_disk():
    return SECRET[2:].encode() in on_disk()


def ring(robot, label):
    robot.schedule.add_timer(1, label)
    robot.clock.advance(2)
    robot.schedule.finish(robot.schedule.entries())


def kept_folder():
    folder = store_file().parent / "kept" / "2023-07-01-replaced"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def set_aside(*facts):
    with closing(open_store()) as store:
        store.add(Item(ItemKind.FACT, NOW, fact) for fact in facts)
    return shutil.move(store_file(), kept_folder())


@pytest.mark.parametrize("asked", ["forget everything", f"forget about {SECRET}"])
async def test_the_labels_of_finished_reminders_go(asked):
    async with desk_robot() as robot:
        ring(robot, f"buy {SECRET}")
        ring(robot, f"take {SECRET}")
        assert "1 finished reminder" in (await say(robot, asked, "yes")).reply
        assert not is_on_disk()


async def test_the_command_line_erases_them_under_a_running_robot():
    async with desk_robot() as robot:
        ring(robot, f"take {SECRET}")
        assert command("memory", "forget", "--all", "--yes").returncode == 0
        assert not is_on_disk()


async def test_a_reminder_that_is_still_set_stays_and_is_mentioned():
    async with desk_robot() as robot:
        robot.schedule.add_timer(600, "call the vet")
        await robot.hear("remember that the vet is on Elm Street")
        assert "still set" in (await robot.hear("forget what I said about the vet")).reply
        assert len(robot.schedule.entries()) == 1


async def test_a_topic_goes_from_a_kept_copy_and_the_rest_of_the_copy_stays():
    copy = set_aside(f"the safe code is {SECRET}", "I like tea")
    async with desk_robot() as robot:
        assert SECRET in (await robot.hear("forget the safe code")).reply
        assert not is_on_disk()
    shutil.move(copy, store_file())
    with closing(open_store()) as restored:
        assert texts(restored) == ["I like tea"]


async def test_labels_go_from_a_kept_copy_of_the_timers():
    async with desk_robot() as robot:
        robot.schedule.add_timer(600, f"take {SECRET}")
    shutil.move(store_file().with_name("timers.db"), kept_folder())
    async with desk_robot() as robot:
        await say(robot, "forget everything", "yes")
        assert not is_on_disk()


@pytest.mark.parametrize("ending", ["", "-wal"])
async def test_a_damaged_copy_is_admitted_and_goes_with_everything(ending):
    (kept_folder() / "memory.sqlite3").touch()
    (kept_folder() / f"memory.sqlite3{ending}").write_text(f"the safe code is {SECRET}" * 99)
    async with desk_robot() as robot:
        turn = await say(robot, "remember that the safe code is 12", "forget the safe code")
        assert "couldn't erase from one damaged" in turn.reply
        assert "forgotten" not in turn.reply
        assert is_on_disk()
        assert "1 old copy" in (await say(robot, "forget everything", "yes")).reply
        assert not is_on_disk()


def test_the_command_line_asks_about_a_loose_match_and_names_a_copy_that_it_missed(store):
    store.add([Item(ItemKind.FACT, NOW, "the car keys are on the hook")])
    (kept_folder() / "memory.sqlite3").write_text("not a database" * 99)
    assert "“the car keys are on the hook”" in command("memory", "forget", "car").stderr
    assert len(texts(store)) == 1
    result = command("memory", "forget", "car keys")
    assert result.stdout == "Erased 1.\nGone: “the car keys are on the hook”.\n"
    assert result.returncode == 1
    assert str(kept_folder()) in result.stderr
