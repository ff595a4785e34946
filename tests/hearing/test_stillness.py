import numpy as np

from robot.hearing.activity import FRAME
from robot.hearing.stillness import Stillness


def hiss(level, frames):
    return np.random.default_rng(0).normal(0, level, (frames, FRAME)).astype(np.float32)


def test_a_still_room_is_not_examined_until_it_stirs_and_then_from_a_little_before():
    stillness, quiet = Stillness(), hiss(0.0005, 200)
    examined = [len(stillness.worth_examining(frame)) for frame in quiet]
    assert set(examined[:60]) == {1} and set(examined[70:]) == {0}
    (soft,) = hiss(0.002, 1)
    assert np.array_equal(stillness.worth_examining(soft), [*quiet[-7:], soft])


def test_a_noisy_room_is_always_examined_since_speech_may_lie_under_the_noise():
    stillness = Stillness()
    assert all(len(stillness.worth_examining(frame)) == 1 for frame in hiss(0.02, 200))
