"""Closed loop: picture, face, servo pulse, and the next picture."""

from math import dist

import pytest
from pytest import approx

from robot.body.followed import Followed
from tests.body.rig import SeeingRig


@pytest.mark.parametrize("face", [(25, 0), (-25, 0), (20, 15), (-20, -15)])
def test_a_face_25_degrees_off_is_centred_in_time_with_no_swing_and_then_no_writes(face):
    rig = SeeingRig(face)
    assert dist(rig.watch(1.5), face) < 3
    errors = [dist(angles, face) for angles in rig.wire]
    assert all(error <= min(errors[: n + 1]) + 1 for n, error in enumerate(errors))
    writes = rig.chip.writes
    rig.watch(1.5)
    assert rig.chip.writes == writes


def test_a_slow_camera_does_not_make_it_overshoot():
    rig = SeeingRig((25, 0), delay_s=0.28)
    rig.watch(2)
    assert max(pan for pan, _ in rig.wire) == approx(25, abs=1.5)


@pytest.mark.parametrize("true_view_deg", [50, 80])
def test_a_wrong_field_of_view_costs_only_another_move(true_view_deg):
    rig = SeeingRig((18, 5), true_view_deg=true_view_deg)
    assert dist(rig.watch(3), (18, 5)) < 3
    assert rig.head.still


def test_it_keeps_up_with_a_person_who_walks_round_and_stands_up():
    rig = SeeingRig((0, 0))
    for face in [(18, -12), (36, -24), (56, -36)]:
        rig.camera.place_face(face)
        assert dist(rig.watch(1.2), face) < 3


def test_while_listening_it_lets_small_moves_go():
    rig = SeeingRig((7, 0))
    rig.head.hushed = True
    assert rig.watch(0.5) == approx((0, 0), abs=0.3)
    rig.head.hushed = False
    assert rig.watch(1.5) == approx((7, 0), abs=2)


def test_a_face_beyond_the_limit_leaves_the_head_still_at_that_limit():
    rig = SeeingRig((25, 0), pan={"max_deg": 10})
    assert rig.watch(1) == approx((10, 0), abs=1.5)
    writes = rig.chip.writes
    rig.camera.place_face((26, 1))
    rig.watch(1)
    assert rig.chip.writes == writes


def test_it_gives_way_to_a_command_even_with_a_frame_in_hand():
    rig = SeeingRig((25, 0))
    rig.watch(0.2)
    rig.head.look(5, 0)
    rig.settle()
    rig.head.steer((25, 0), 2.5)
    assert rig.watch(1) == approx((5, 0), abs=0.3)


@pytest.mark.parametrize(("gesture", "goes_on"), [("nod", True), ("sleep", False)])
def test_it_waits_for_a_nod_and_ends_with_sleep(gesture, goes_on):
    rig = SeeingRig((20, 0))
    rig.head.gesture(gesture)
    assert rig.watch(3) == approx((20, 0) if goes_on else (0, 35), abs=2)
    assert max(tilt for _, tilt in rig.wire) > 13


def test_in_an_empty_room_it_keeps_still_and_gives_up_after_a_minute():
    rig = SeeingRig(None)
    assert rig.watch(0.5) == approx((0, 0), abs=0.3)
    assert rig.head.following
    rig.clock.advance(60)
    rig.watch(0.1)
    assert not rig.head.following


@pytest.mark.parametrize(
    "looks",
    [
        [((0, 0), (20, 0)), ((-18, 0), (14, 0))],  # the other is now the more central
        [((0, 0), (20, 0)), (None, (20, 0)), (None, (12, 0)), ((-5, 0), (12, 0))],  # turned away
        [((0, 0), (20, 0)), ((0, 0), None), (None, (20, 0))],  # each is missed in turn
        [((0, 0), (18, 0)), ((0, 0), (9, 0)), ((0, 0), None), ((0, 0), (-10, 0))],  # passed behind
    ],
)
def test_it_keeps_to_one_of_two_people(looks):
    followed = Followed((0, 0))
    for now, (person, other) in enumerate(looks):
        assert followed.among([face for face in (other, person) if face], now) == person


@pytest.mark.parametrize("name", ["Mika", ""])
def test_a_recognised_face_is_returned_to_after_two_people_change_places(name):
    followed, here, there = Followed((0, 0), name), (0, 0), (20, 0)
    followed.among([here, there], 0)
    followed.recognise({"Mika": here, "Ken": there})
    followed.recognise({"Mika": there, "Ken": here})
    assert [followed.among([here, there], now) for now in (1, 2)] == [there, there]
