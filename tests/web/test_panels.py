"""What holds for the controls of every panel."""

from tests.support.panels import press, undo
from tests.support.site import site


def labels(robot):
    return [entry.label for entry in robot.schedule.read()]


async def test_undo_takes_back_that_very_change_and_only_once(robot):
    tea = await press(robot, "timers/set_timer", seconds=600, label="tea")
    await press(robot, "timers/set_timer", seconds=700, label="egg")
    assert (await undo(robot, tea))["said"] == 'Cancelled the timer "tea".'
    assert await undo(robot, tea) == {"error": "That can no longer be undone."}
    assert labels(robot) == ["egg"]


async def test_what_speech_has_undone_is_not_undone_again():
    async with site(language="ja") as robot:
        robot.schedule.add_timer(600, "tea")
        extended = await press(robot, "timers/extend_timer", seconds=60)
        await robot.ask("元に戻して")
        assert await undo(robot, extended) == {"error": "それはもう元に戻せません。"}
        assert robot.schedule.read()[0].length_s == 600


async def test_a_button_keeps_to_the_owners_disabled_and_confirmed_tools():
    async with site(tools={"disabled": ["Cancel_Timers"], "confirm": ["set_timer"]}) as robot:
        assert "question" in await press(robot, "timers/set_timer", seconds=600, label="tea")
        assert labels(robot) == []
        await press(robot, "timers/set_timer?yes", seconds=600, label="tea")
        assert "switched off" in (await press(robot, "timers/cancel_timers?yes"))["error"]
        assert labels(robot) == ["tea"]
