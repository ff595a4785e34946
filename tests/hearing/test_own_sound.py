"""A call that comes from the loudspeaker, when the echo canceller lets all of it through."""

import numpy as np
import pytest

from hardware.audio import Block
from robot.hearing.signals import Woke
from tests.support.listener import BLOCK, Listener
from tests.support.speech import silence, spoken


def wakes(listener, said, played):
    """The loudspeaker begins softly, so the canceller takes its echo for a person."""
    length = max(len(said), len(played)) + len(silence(1.5))
    played, mic = (np.pad(sound, (0, length - len(sound))) for sound in (played, said))
    hum = 0.004 * np.sin(np.arange(length, dtype=np.float32) / 5)
    listener.begin()
    for heard, sounded in ((0 * hum, hum), (np.roll(mic, 1000), hum + 0.1 * played)):
        for at in range(0, length, BLOCK):
            listener.ear.feed(Block(heard[at : at + BLOCK], sounded[at : at + BLOCK]))
            listener.ear.wait_idle()
    return len(listener.of(Woke))


@pytest.mark.parametrize(("played", "woken"), [("Hey Jarvis.", 0), ("Good morning.", 1)])
def test_the_wake_word_counts_unless_the_robot_played_it(listener, played, woken):
    assert wakes(listener, spoken("Hey Jarvis."), spoken(played)) == woken


def test_a_wake_phrase_counts_unless_the_robot_played_it():
    call = spoken("Hello computer, cancel all alarms.")
    unlike = spoken("And now, hello computer.")  # as an echo is in a hard room
    with Listener(wake={"word": "", "phrases": ["hello computer"]}) as listener:
        assert [wakes(listener, call, played) for played in (unlike, silence(1))] == [0, 1]
