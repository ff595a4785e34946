"""The canceller and the voice detector, in rooms that are computed."""

from collections import deque
from dataclasses import replace
from functools import cache
from itertools import count

import numpy as np
import pytest

from hardware.audio import RATE, Block
from hardware.audio.reference import Reference
from robot.core.events import Events
from robot.hearing.activity import FRAME, Activity, Silero
from robot.hearing.echo import EchoCanceller
from robot.hearing.front_end import FrontEnd
from robot.hearing.signals import SpeechStarted
from tests.support.speech import silence, spoken

REPLY = (
    "The little robot watched the clouds roll over the hills and wondered where they were going."
)
SPEAKER_FRAME = RATE // 50
ROOMS = {
    "no echo": {"db": -120},
    "dry": {},
    "reverberant": {"ring_s": 0.4},
    "a cheap, loud speaker": {"db": 0, "ring_s": 0.4, "drive": 3},
    "bluetooth": {"delay_s": 0.3},
}


@cache
def own_voice():
    reply = 0.7 * spoken(REPLY, voice="en_US-ljspeech-medium")
    return np.concatenate([silence(0.5), reply, silence(1.5), reply, silence(1.5)])


def echo_of(played, db=-10, delay_s=0.05, ring_s=0.001, drive=0.01):
    random = np.random.default_rng(1)
    tail = random.normal(size=round(ring_s * RATE)) * np.logspace(0, -3, round(ring_s * RATE))
    path = np.concatenate([silence(delay_s), [1], 0.4 * tail / np.linalg.norm(tail)])
    size = 1 << (len(played) + len(path)).bit_length()
    echo = np.fft.irfft(np.fft.rfft(np.tanh(drive * played), size) * np.fft.rfft(path, size))
    echo = echo[: len(played)] * 10 ** (db / 20) * played.std() / echo[: len(played)].std()
    return np.clip(echo + random.normal(0, 3e-4, len(played)), -1, 1).astype(np.float32)


def listen(mic, played):
    """When speech seemed to start, and for how long the canceller said that it was leaking."""
    canceller, silero, activity = EchoCanceller(), Silero(), Activity()
    starts, leaked_s = [], 0
    for end in range(5 * FRAME, len(mic), 5 * FRAME):  # a whole number of the canceller's frames
        part = slice(end - 5 * FRAME, end)
        for frame in canceller.clean(Block(mic[part], played[part])).reshape(-1, FRAME):
            signal = activity.step(silero(frame), end / RATE, may_start=not canceller.leaking)
            starts += [end / RATE] * isinstance(signal, SpeechStarted)
            leaked_s += canceller.leaking * FRAME / RATE
    return starts, leaked_s


@pytest.mark.parametrize("room", ROOMS)
def test_it_hears_a_person_over_its_voice_and_never_itself(room):
    mic, person = echo_of(own_voice(), **ROOMS[room]), spoken("No, I meant Germany.")
    mic[9 * RATE :][: len(person)] += person
    starts, _ = listen(mic, own_voice())
    assert 9 < starts[0] < 9.5


@pytest.mark.parametrize("words", ["Stop.", "How tall is it?", "Louder please."])
def test_with_no_echo_a_quiet_person_is_heard_even_over_the_first_reply(words):
    played = own_voice()[: 4 * RATE]
    mic, person = echo_of(played, db=-120), 0.2 * spoken(words)
    mic[2 * RATE :][: len(person)] += person
    starts, _ = listen(mic, played)
    assert 2 < starts[0] < 2.5


@pytest.mark.parametrize("room", [{"delay_s": 0.7}, {"db": 20, "ring_s": 0.4}], ids=str)
def test_an_echo_that_cannot_be_cancelled_is_known_for_what_it_is(room):
    starts, leaked_s = listen(echo_of(own_voice(), **room), own_voice())
    assert not starts and leaked_s > 5


def test_an_echo_that_moves_in_mid_sentence_is_no_person():
    early, late = (echo_of(own_voice(), delay_s=delay_s) for delay_s in (0.05, 0.2))
    starts, _ = listen(np.concatenate([early[: 9 * RATE], late[9 * RATE :]]), own_voice())
    assert not starts


@pytest.mark.parametrize("moved_ms", [-17, 12])
def test_what_is_left_of_a_slightly_moved_echo_is_no_person(moved_ms):
    before, after = (0.316 * np.roll(own_voice(), ms * RATE // 1000) for ms in (80, 80 + moved_ms))
    starts, _ = listen(np.concatenate([before[: 9 * RATE], after[9 * RATE :]]), own_voice())
    assert not starts


def stuttering(voice, stall_ms, every_ms):
    """Blocks of a process that stalls: the speaker runs dry, and the microphone catches up."""
    reference, buffer, blocks = Reference(), 2 * SPEAKER_FRAME, []
    frames, sounded = deque(voice[: 6 * RATE].reshape(-1, SPEAKER_FRAME)), silence(8)
    now = given = 0
    for step in count(1):
        now += RATE // 1000
        if step % every_ms == 0:
            now += stall_ms * RATE // 1000
            given = now - buffer
            reference.restart()
        while given <= now and frames:
            sounded[given + buffer :][:SPEAKER_FRAME] = frame = frames.popleft()
            reference.write(frame if frame.any() else None, SPEAKER_FRAME)
            given += SPEAKER_FRAME
        while (len(blocks) + 1) * FRAME <= now:
            blocks.append(reference.beside(np.zeros(FRAME, np.float32)))
        if not frames:
            break
    mic = echo_of(sounded, ring_s=0.4)
    return [replace(block, mic=mic[n * FRAME :][:FRAME]) for n, block in enumerate(blocks)]


@pytest.mark.parametrize(("stall_ms", "every_ms"), [(70, 2000), (110, 700)])
def test_the_echo_of_a_stuttering_speaker_is_no_person(stall_ms, every_ms):
    front_end, silero, activity = FrontEnd(Events()), Silero(), Activity()
    for block in stuttering(own_voice(), stall_ms, every_ms):
        for frame in front_end.frames(block):
            activity.step(silero(frame), 0, may_start=not front_end.echo.leaking)
    assert not activity.bursts


def test_no_sample_is_lost_and_none_is_touched_once_the_speaker_is_silent():
    canceller, played = EchoCanceller(), own_voice()[-3 * RATE :]
    mic = echo_of(played, delay_s=0.7)
    blocks = map(Block, np.array_split(mic, 97), np.array_split(played, 97))
    cleaned = np.concatenate([canceller.clean(block) for block in blocks])
    assert len(cleaned) == len(mic)
    assert np.array_equal(cleaned[-RATE // 4 :], mic[-RATE // 4 :])
    assert not canceller.leaking
