"""Calibration from the page, as the simulated chip sees it."""

from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from robot.admin.page.trimming import LEFT_AFTER_S, Step, stepped
from robot.core.folders import user_settings_file
from robot.core.settings.body import Pan
from robot.core.settings.load import load
from tests.support.clock import VirtualClock
from tests.support.owner import owner, write
from tests.support.waiting import until

NARROW = "[servos.pan]\nmin_deg = -10\nmax_deg = 10\n"


async def press(me, value, by, axis="pan"):
    return await me.ask("trim", {"axis": axis, "value": value, "by": by})


async def comes_to(me, pan, tilt=0):
    body = me.robot.body
    await until(lambda: body.chip.angles() == approx((pan, tilt), abs=0.7) and body.head.still)


async def test_the_head_shows_each_step_without_a_jump_and_the_result_holds_at_once():
    write(chosen := Path("mine.toml"), NARROW)
    async with owner(NARROW) as me:
        me.robot.chosen = chosen
        await press(me, "trim_deg", 5)
        await comes_to(me, 5)
        await press(me, "max_deg", 5)
        await comes_to(me, 15)
        await press(me, "invert", 1)
        await comes_to(me, -10)
        assert (await me.ask("keep_trim"))["saved"]
        await comes_to(me, 5)
        await me.robot.ask("look right")
        await comes_to(me, 15)
        pulses = [p.width_us for p in me.robot.body.chip.history if p.channel == 0 and p.width_us]
    assert max(abs(b - a) for a, b in pairwise(pulses)) < 45  # about five degrees
    pan = load([chosen]).servos.pan
    assert (pan.invert, pan.trim_deg, pan.min_deg, pan.max_deg) == (True, 5, -10, 15)


async def test_a_big_step_is_refused_and_simulated_servos_are_not_saved_for_real_ones():
    async with owner() as me:
        assert "by" in await me.refusal("trim", {"axis": "tilt", "value": "max_deg", "by": 6})
        await press(me, "trim_deg", -5, "tilt")
        assert not (await me.ask("keep_trim"))["saved"]
        await comes_to(me, 0, -5)
    assert not user_settings_file().exists()


@pytest.mark.parametrize("left", [False, True])
async def test_cancelling_or_walking_away_brings_back_the_old_calibration(left):
    async with owner(NARROW, clock := VirtualClock()) as me:
        await press(me, "trim_deg", 3)
        await press(me, "max_deg", 5)
        await comes_to(me, 15)
        if left:
            clock.advance(LEFT_AFTER_S + 1)
        else:
            await me.ask("cancel_trim")
        await comes_to(me, 0)
        assert (await me.robot.ask("look left"))["head"]["pan"] == 10


STEPS = st.builds(
    Step,
    axis=st.just("pan"),
    value=st.sampled_from(["invert", "trim_deg", "min_deg", "max_deg"]),
    by=st.integers(-5, 5),
)


@given(st.lists(st.tuples(STEPS, st.integers(1, 12)), max_size=8))
def test_no_press_gives_a_wrong_setting_or_widens_the_servos_travel_by_over_five_degrees(presses):
    def ends(axis):
        limits = axis.min_deg, axis.max_deg
        return sorted(axis.trim_deg + (-each if axis.invert else each) for each in limits)

    axis = Pan(min_deg=-40, max_deg=60)
    for step, times in presses:
        for _ in range(times):
            (low, high), axis = ends(axis), stepped(axis, step)
            widening = 5 * (step.value in ("min_deg", "max_deg"))
            assert max(low - widening, -90) <= ends(axis)[0] <= ends(axis)[1]
            assert ends(axis)[1] <= min(high + widening, 90)
            Pan.model_validate(axis.model_dump())
