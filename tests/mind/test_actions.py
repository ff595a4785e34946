from pytest import approx

from robot.app.assembly import Robot
from robot.core.clocks import SystemClock
from robot.core.settings import Settings
from robot.mind.utterance import Utterance


async def test_the_head_finishes_one_move_before_the_next():
    async with Robot(Settings(), SystemClock(), simulated=True) as robot:
        await robot.mind.answer(
            robot.desk_dialogue(), Utterance("look left and then look right", "en")
        )
        assert robot.body.head.pose.pan == -90
        pulses_us = [pulse.width_us or 0 for pulse in robot.body.chip.history]
    assert max(pulses_us) == approx(2250, abs=10)
