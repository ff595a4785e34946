"""The servo loop in its own thread: rest, faults and parking."""

import asyncio
import threading
import time
from pathlib import Path

import pytest
from pytest import approx

from hardware.sim.boards import SimulatedPca9685
from robot.body.wiring import make_servos
from robot.core.errors import ToolError
from robot.core.events import Fault, HeadSettled, Part, Recovered, State, StateChanged, Woken
from robot.core.services import Pose
from robot.core.settings.body import Servos
from tests.body.rig import Rig
from tests.support.i2c import plug_in
from tests.support.waiting import until

NAN = float("nan")


async def next_of(queue, kind):
    async with asyncio.timeout(30):
        while not isinstance(event := await queue.get(), kind):
            pass
    return event


@pytest.fixture
def real_chip(monkeypatch):
    return plug_in(monkeypatch, SimulatedPca9685(0x40, time.monotonic))


@pytest.mark.parametrize(
    ("asked", "pose"),
    [((None, 10), (20, 10)), ((NAN, NAN), (20, 30)), ((1e300, -float("inf")), (90, -90))],
)
def test_an_absent_or_absurd_angle_stays_put_or_within_the_limits(asked, pose):
    rig = Rig()
    rig.head.look(20, 30)
    assert rig.head.look(*asked) == Pose(*pose)
    assert rig.settle() == approx(pose, abs=0.3)


def test_gestures_cannot_pile_up_for_ever_and_stop_ends_them():
    rig = Rig()
    for _ in range(12):
        rig.head.gesture("nod")
    with pytest.raises(ToolError, match="finish these gestures"):
        rig.head.gesture("nod")
    rig.tick(10)
    rig.head.stop()
    assert rig.settle() == approx((0, 0), abs=0.3)
    assert rig.clock.monotonic() < 1


async def test_a_turn_is_ramped_and_reported_with_the_pulses_on_the_wire(running, events):
    body = await running()
    with events.subscribe() as queue:
        body.head.look(30, -15)
        settled = await next_of(queue, HeadSettled)
    assert settled.pose == Pose(30, -15)
    assert settled.pulses_us == approx((1750, 1375), abs=3)
    pans = [pulse.width_us for pulse in body.chip.history if pulse.channel == 0 and pulse.width_us]
    assert len(pans) > 10
    assert pans == sorted(pans)


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="counts by Linux's /proc")
async def test_at_rest_it_releases_pan_holds_tilt_and_its_thread_never_wakes(running):
    others = set(threading.enumerate())
    body = await running()
    (loop,) = set(threading.enumerate()) - others
    body.head.look(10, 10)
    await until(lambda: body.head.still and body.snapshot()["pulses_us"][0] is None)

    async def sleeps_through_half_a_second():
        status = Path(f"/proc/self/task/{loop.native_id}/status")
        before = status.read_text().partition("voluntary")[2], body.chip.transfers
        await asyncio.sleep(0.5)
        return (status.read_text().partition("voluntary")[2], body.chip.transfers) == before

    assert await sleeps_through_half_a_second() or await sleeps_through_half_a_second()
    assert body.chip.pulse_us(0) is None
    assert body.chip.pulse_us(1) == approx(1583, abs=3)


async def test_waking_lifts_the_head_a_little_and_leaves_a_released_servo_silent(running, events):
    body = await running()
    await until(lambda: body.snapshot()["pulses_us"][0] is None)
    body.chip.history.clear()
    events.publish(Woken(0))
    await until(lambda: body.chip.history and body.head.still)
    assert {pulse.channel for pulse in body.chip.history} == {1}
    assert min(pulse.width_us for pulse in body.chip.history) == approx(1500 - 5 * 8.33, abs=3)
    assert body.head.pose == Pose(0, 0)


@pytest.mark.parametrize(
    ("simulated", "table", "sways"),
    [(True, {}, True), (False, {}, False), (False, {"sway": True}, True)],
)
async def test_only_a_simulated_head_sways_with_speech_unless_asked(
    running, events, real_chip, simulated, table, sways
):
    body = await running(simulated, servos=table)
    events.publish(StateChanged(State.SPEAKING))
    await until(lambda: body.snapshot()["light"] != "#000000")
    assert body.head.still != sways
    await until(lambda: (body.head.position[0] > 0.5) == sways)
    events.publish(StateChanged(State.LISTENING))
    await until(lambda: body.head.still and body.head.hushed)
    assert body.head.pose == Pose(0, 0)


async def test_missing_servos_are_reported_never_simulated_and_found_later(
    running, events, real_chip
):
    real_chip.unplugged = True
    body = await running(simulated=False)
    assert "No answer from the PCA9685 at 0x40 on I2C bus 1" in events.faults[Part.HEAD]
    with pytest.raises(ToolError, match="power and wiring"):
        body.head.look(10)
    real_chip.unplugged = False
    await until(lambda: not events.faults)
    body.head.look(10)
    await until(lambda: real_chip.angles() == approx((10, 0), abs=0.3))


async def test_a_board_lost_in_mid_move_is_reported_once_and_returns_with_no_jump(running, events):
    body = await running(servos={"max_speed_deg_s": 40})
    with events.subscribe() as queue:
        body.head.look(90)
        await until(lambda: body.chip.angles()[0] > 1)
        body.chip.unplugged = True
        assert (await next_of(queue, Fault)).part is Part.HEAD
        stood, tries = body.chip.angles(), body.chip.transfers
        await until(lambda: body.chip.transfers > tries + 20)
        body.chip.unplugged = False
        assert await queue.get() == Recovered(Part.HEAD)
    assert body.chip.angles() == approx(stood, abs=1)
    assert body.head.pose.pan == approx(stood[0], abs=1)


def test_one_brown_out_in_a_move_heals_unannounced():
    rig = Rig()
    rig.head.look(60, 20)
    rig.tick(10)
    rig.chip.brown_out()
    assert rig.settle() == approx((60, 20), abs=0.3)
    assert not rig.events.faults


def test_a_supply_that_keeps_dipping_stops_the_move_and_is_named():
    rig = Rig()
    rig.head.look(60)
    for _ in range(3):
        rig.chip.brown_out()
        rig.tick()
    assert "their own 5 V supply" in rig.events.faults[Part.HEAD]
    assert rig.head.pose.pan < 10


@pytest.mark.parametrize("backend", ["pca9685", "pantilthat"])
async def test_closing_in_mid_gesture_parks_and_releases(running, events, monkeypatch, backend):
    for name in ("PARK_S", "CLOSE_S"):  # a busy machine may take longer over it
        monkeypatch.setattr(f"robot.body.head.{name}", 30)
    body = await running(servos={"backend": backend})
    body.head.look(40, 20)
    body.head.gesture("look_around")
    events.publish(StateChanged(State.SPEAKING))
    await until(lambda: body.chip.angles()[0] > 20)
    body.close()
    assert body.chip.angles() == approx((0, 0), abs=0.3)
    assert body.chip.pulse_us(0) is body.chip.pulse_us(1) is None
    with pytest.raises(ToolError):
        body.head.look(10)


def test_a_head_too_slow_to_park_in_time_is_released_where_it_is():
    rig = Rig(max_speed_deg_s=20)
    rig.head.look(90)
    rig.settle()
    rig.head.close()
    assert rig.chip.angles()[0] > 70
    assert rig.chip.pulse_us(0) is rig.chip.pulse_us(1) is None


async def test_a_bus_that_hangs_holds_up_neither_a_request_nor_the_exit(running):
    body = await running()
    hung, freed = threading.Event(), threading.Event()
    body.chip.write_bytes = lambda *_: (hung.set(), freed.wait())
    body.head.look(30)
    await until(hung.is_set)
    assert body.head.look(-30) == Pose(-30, 0)
    body.close()
    freed.set()


def test_a_look_that_follows_a_new_calibration_at_once_is_not_lost():
    rig = Rig()
    rig.head.refit(make_servos(Servos(), rig.chip).servos, 90, (0, 0))
    rig.head.look(30, None)
    assert rig.settle() == approx((30, 0), abs=1)
