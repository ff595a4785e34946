"""The timer and clock tools, as a model calls them."""

from datetime import UTC, datetime

import pytest

from robot.core.answers import Call
from robot.skills.timers.limits import MAX_ENTRIES, MAX_LABEL_CHARS
from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot


@pytest.fixture
async def robot():
    clock = VirtualClock(datetime(2026, 7, 8, 1, 13, tzinfo=UTC))
    async with typed_robot(clock=clock, timezone="Asia/Tokyo") as robot:

        async def call(name, **arguments):
            services = robot.dialogue.services_at(clock.now())
            return (await robot.executor.run(Call(name, arguments), services)).answer.data

        robot.call = call
        yield robot


@pytest.mark.parametrize(
    ("arguments", "due"),
    [
        ({"time": "07:00"}, "07-09T07:00"),
        ({"time": "7:30 pm", "day": None, "repeat": None}, "07-08T19:30"),
        ({"time": "19:30:00", "day": "Tomorrow"}, "07-09T19:30"),
        ({"time": "09:00", "day": "wednesday"}, "07-15T09:00"),
        ({"time": "09:00", "day": "2026-12-24"}, "12-24T09:00"),
        ({"time": "09:00", "repeat": ["Saturday", "monday"]}, "07-11T09:00"),
    ],
)
async def test_a_reminder_is_due_in_local_time(robot, arguments, due):
    assert (await robot.call("set_reminder", **arguments))["due"] == f"2026-{due}:00+09:00"


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        ("set_timer", {"seconds": 0}, "at least one second"),
        ("set_timer", {"seconds": 31 * 86_400 + 1}, "up to 31 days"),
        ("set_timer", {"seconds": "nan"}, "seconds"),
        ("set_timer", {"seconds": 5, "label": "x" * (MAX_LABEL_CHARS + 1)}, "200 characters"),
        ("set_reminder", {"time": "teatime"}, "isn't a time"),
        ("set_reminder", {"time": "09:00", "day": "someday"}, "isn't a day"),
        ("set_reminder", {"time": "09:00", "day": "0001-01-01"}, "isn't a day"),
        ("set_reminder", {"time": "09:00", "day": "2026-07-08"}, "already passed"),
        ("set_reminder", {"time": "09:00", "day": "2032-01-01"}, "5 years"),
        ("cancel_timers", {"ids": [10**30]}, "can't find"),
        ("extend_timer", {"seconds": 60}, "can't find"),
        ("extend_timer", {"seconds": 60, "snooze": True}, "Nothing has rung"),
        ("get_date_time", {"timezone": "../Narnia"}, "don't know the time zone"),
    ],
)
async def test_a_wrong_call_is_refused_and_stores_nothing(robot, name, arguments, error):
    assert error in (await robot.call(name, **arguments))["error"]
    assert robot.schedule.read() == []


async def test_there_is_room_for_a_hundred(robot):
    for _ in range(MAX_ENTRIES):
        robot.schedule.add_timer(60)
    assert "only 100" in (await robot.call("set_timer", seconds=60))["error"]
    assert (await robot.hear("show my timers")).reply.endswith("And there are 95 more.")
    assert (
        await robot.hear("cancel all timers")
    ).reply == "Cancelled the 1 minute timer (100 of them)."


async def test_an_unclear_cancel_takes_nothing(robot):
    for label in ("call Bob", "call mum"):
        await robot.call("set_timer", seconds=60, label=label)
    for unclear in ({}, {"label": "call"}):
        assert "Which one" in (await robot.call("cancel_timers", **unclear))["error"]
    await robot.call("cancel_timers", label="bob")
    assert [entry["label"] for entry in await robot.call("list_timers")] == ["call mum"]


async def test_a_label_stays_text(robot):
    label = "{left}'); DROP TABLE entries; --"
    await robot.call("set_timer", seconds=60, label=f"{label}\n\x1b")
    assert label in (await robot.hear("how long is left")).reply


async def test_with_a_file_that_cannot_be_opened_nothing_is_confirmed(robot):
    (path := robot.settings.data_folder / "timers.db").unlink()
    path.mkdir()
    for request in ("set a timer for 5 minutes", "what timers do I have", "cancel the timer"):
        assert "can't use the file" in (await robot.hear(request)).reply


@pytest.mark.parametrize("zone", ["Europe/London", "london", "Europe/Manchester"])
async def test_a_zone_may_be_named_loosely(robot, zone):
    told = await robot.call("get_date_time", timezone=zone)
    assert told["datetime"] == "2026-07-08T02:13:00+01:00"
