"""A call that comes from the loudspeaker, when the echo canceller lets all of it through."""

import numpy as np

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


def test_a_call_counts_unless_the_robot_played_it():
    word, phrase = spoken("Hey Jarvis."), spoken("Hello computer, cancel all alarms.")
    unlike = spoken("Hello computer?")  # as an echo is in a hard room
    other = spoken("Good morning.")
    with Listener(wake={"phrases": ["hello computer"]}) as listener:  # its canceller is misled
        assert [wakes(listener, word, played) for played in (word, other)] == [0, 1]
        assert [wakes(listener, phrase, played) for played in (unlike, other)] == [0, 1]
