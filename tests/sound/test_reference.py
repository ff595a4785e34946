import heapq
from itertools import count, takewhile

import numpy as np
import pytest

from hardware.audio import RATE
from hardware.audio.reference import Reference

FRAME, BLOCK = 320, 512
BUFFER_S = 0.03


def echo_delays_s(speaker_speed, seconds, between=None):
    """For a click every 20 s: how long after its place in the reference its echo arrives."""
    reference, sounded, placed = Reference(), [], []
    writes = ((n * FRAME / RATE / speaker_speed, "write", n) for n in count())
    reads = (((n + 1) * BLOCK / RATE, "read", n) for n in count())
    for now, what, n in takewhile(lambda step: step[0] < seconds, heapq.merge(writes, reads)):
        if what == "read":
            played = reference.beside(np.zeros(BLOCK, np.float32)).played
            placed += [(n * BLOCK + at) / RATE for at in np.flatnonzero(played)]
        elif n % 1000 == 500:
            reference.write(np.eye(1, FRAME, dtype=np.float32)[0], FRAME)
            sounded.append(now + BUFFER_S)
        else:
            reference.write(between, FRAME)
    assert len(placed) == len(sounded)
    return np.subtract(sounded, placed)


def test_the_delay_is_steady_on_one_card():
    assert np.ptp(echo_delays_s(1, seconds=200)) < 1 / RATE


@pytest.mark.parametrize("ppm", [-200, 200])
def test_the_reference_stays_just_ahead_of_the_echo_when_two_cards_drift_apart(ppm):
    delays = echo_delays_s(1 + ppm / 1e6, seconds=600)
    assert delays.min() > 0 and delays.max() < 0.05


def test_it_stays_ahead_through_music_that_has_no_gaps():
    assert echo_delays_s(1.0002, seconds=400, between=np.zeros(FRAME, np.float32)).min() > 0
