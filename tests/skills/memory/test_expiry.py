"""`keep_days` follows a right clock, and waits out a wrong one."""

from contextlib import closing
from datetime import timedelta

from robot.skills.memory.storage.items import Item, ItemKind
from tests.skills.memory.helpers import NOW, at, desk_robot, message, on_disk, open_store, texts
from tests.support.cli import robot as command
from tests.support.clock import VirtualClock

DAY_S = 86_400
MONTH = {"keep_days": 30}


def after_a_start(days):
    with closing(open_store(VirtualClock(NOW + timedelta(days)), memory=MONTH)) as store:
        store.tidy()
        return texts(store)


async def test_old_conversations_expire_and_facts_stay(store):
    old = NOW - timedelta(days=31)
    store.add([message(old, "xyzzy"), Item(ItemKind.FACT, old, "a fact")])
    store.add([message(at(6, 5, 0), "kept"), message(NOW, "new")])
    async with desk_robot(memory=MONTH):
        assert texts(store) == ["a fact", "kept", "new"]
        assert b"yzzy" not in on_disk()


def test_starts_with_the_clock_a_year_ahead_erase_nothing(store):
    store.add([message(NOW, "tulips")])
    for days in (365, 365.01, 0, 1, 365, 2, 365, 3):
        assert after_a_start(days) == ["tulips"]


def test_a_running_robot_waits_out_jumps_and_then_expires_on_time():
    clock = VirtualClock(NOW)
    with closing(open_store(clock, memory=MONTH)) as store:
        store.add([message(NOW, "tulips")])
        for jump_days in (0, 365, 365, -730):
            clock.jump(jump_days * DAY_S)
            store.tidy()
            clock.advance(3600)
            store.tidy()
        kept = []
        for _ in range(32):
            clock.advance(DAY_S)
            store.tidy()
            kept.append(bool(texts(store)))
    assert kept == [True] * 30 + [False] * 2


def test_a_robot_that_runs_for_a_moment_each_day_expires(store):
    store.add([message(NOW, "tulips")])
    assert [day for day in range(34) if not after_a_start(day)] == [32, 33]


def test_a_robot_that_was_off_for_months_expires_by_the_next_day(store):
    store.add([message(NOW, "tulips")])
    assert [after_a_start(day) for day in (0, 60, 61)] == [["tulips"], ["tulips"], []]


def test_a_search_erases_nothing(store):
    store.add([message(at(1, 1), "tulips"), message(NOW, "roses")])
    assert "tulips" in command("memory", "search", "tulips", ROBOT_MEMORY__KEEP_DAYS="1").stdout
