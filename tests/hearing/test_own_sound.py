"""Calls over the loudspeaker's sound, and calls that are in it."""

import numpy as np

from hardware.audio import RATE, Block
from robot.hearing.signals import Woke
from tests.support.listener import BLOCK, Listener
from tests.support.speech import silence, spoken

NEWS = "Good morning. Rain will spread from the west today, with sunny spells later in the north."


def feed(listener, mic, played):
    for at in range(0, len(mic), BLOCK):
        listener.ear.feed(Block(mic[at : at + BLOCK], played[at : at + BLOCK]))
        listener.ear.wait_idle()


def wakes(listener, said, played):
    """The loudspeaker begins softly, so the canceller takes its echo for a person."""
    length = max(len(said), len(played)) + len(silence(1.5))
    played, mic = (np.pad(sound, (0, length - len(sound))) for sound in (played, said))
    hum = 0.004 * np.sin(np.arange(length, dtype=np.float32) / 5)
    listener.begin()
    for heard, sounded in ((0 * hum, hum), (np.roll(mic, 1000), hum + 0.1 * played)):
        feed(listener, heard, sounded)
    return len(listener.of(Woke))


def test_a_call_counts_unless_the_robot_played_it():
    word, phrase = spoken("Hey Jarvis."), spoken("Hello computer, cancel all alarms.")
    unlike = spoken("Hello computer?")  # as an echo is in a hard room
    other = spoken("Good morning.")
    with Listener(wake={"phrases": ["hello computer"]}) as listener:  # its canceller is misled
        assert [wakes(listener, word, played) for played in (word, other)] == [0, 1]
        assert [wakes(listener, phrase, played) for played in (unlike, other)] == [0, 1]


def test_a_quiet_call_is_heard_once_over_a_presenter():
    played, call = np.resize(0.32 * spoken(NEWS), 5 * RATE), 0.2 * spoken("Hey Jarvis.")
    mic = 0.316 * np.roll(played, 1000)
    mic[3 * RATE :][: len(call)] += call
    with Listener() as listener:
        feed(listener, mic, played)
        assert len(listener.of(Woke)) == 1
