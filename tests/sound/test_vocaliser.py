"""From a reply's text to the sound in the room."""

import asyncio
import time

import numpy as np
import pytest
from pytest import approx

from robot.core.events import Part
from robot.core.settings import Settings
from robot.voice import Vocaliser, Volume
from robot.voice import speech as speeches
from tests.support.synthesis import OpenAISpeech, WyomingSpeech
from tests.support.waiting import until

pytestmark = pytest.mark.room


@pytest.fixture
def server():
    with OpenAISpeech() as server:
        yield server


@pytest.fixture
def volume():
    return Volume(Settings())


@pytest.fixture
def speaker_for(plug_in, volume, events):
    made = []

    def speaker_for(language="en", **tts):
        settings = Settings.model_validate({"language": language, "tts": tts})
        made.append(Vocaliser(settings, plug_in(), volume, events))
        return made[-1]

    yield speaker_for
    for speaker in made:
        speaker.close()


@pytest.fixture
def speaker(speaker_for, server):
    return speaker_for(**server.tts)


def start(speaker, text, min_volume=0):
    speech = speaker.begin(min_volume)
    speech.add(text)
    speech.end()
    speech.release()
    return speech


def sounded_s(room, since):
    room.wait_for_quiet(0.3)
    return sum(sound.end - sound.start for sound in room.sounds_after(since))


@pytest.mark.parametrize(("language", "text"), [("en", "Looking left."), ("ja", "左を向きます。")])
async def test_a_reply_comes_out_of_the_speaker(room, speaker_for, language, text):
    speaker = speaker_for(language)
    speech = start(speaker, text)
    assert await speech.finished()
    assert speech.spoken == text
    assert sounded_s(room, 0) > 0.5


async def test_the_first_clause_is_ready_early_but_silent_until_released(room, speaker, server):
    speech = speaker.begin()
    speech.add("Well, as far")
    await until(lambda: server.requests[-1]["input"] == "Well,")
    assert room.first_sound_after(time.monotonic(), 0.3) is None
    speech.release()
    assert await speech.started()
    await until(lambda: room.sounds_after(0))


@pytest.mark.parametrize("kind", [OpenAISpeech, WyomingSpeech])
async def test_a_servers_sound_plays_before_the_server_has_finished(room, speaker_for, kind):
    with kind() as server:
        speaker = speaker_for(**server.tts)
        server.may_finish.clear()
        speech = start(speaker, "Hello.")
        await until(lambda: room.sounds_after(0))
        server.may_finish.set()
        assert await speech.finished()
        assert sounded_s(room, 0) > 0.9
        assert len(server.requests) == 2  # with the one that warmed it


async def test_a_reply_that_is_cut_off_knows_what_was_heard(room, speaker):
    speech = start(speaker, "One is done. Two is only half said by now. Three. Four. Five.")
    await until(lambda: "Two is" in speech.spoken)
    speech.stop()
    await speech.finished()
    assert sounded_s(room, 0) < 3.5
    assert speech.spoken.startswith("One is done. Two is") and "Four" not in speech.spoken


async def test_a_fixed_reply_is_synthesised_once(speaker, server):
    speaker.prepare(["Looking left."])
    for text in ("Looking left.", "Looking left."):
        assert await start(speaker, text).finished()
    assert [request["input"] for request in server.requests[1:]] == ["Looking left."]


async def test_a_local_engine_makes_fixed_replies_before_they_are_needed(speaker_for):
    speaker = speaker_for("ja")
    speaker.prepare(["はい。", "左を向きます。"])
    await until(lambda: len(speaker._fixed) == 2 and all(speaker._fixed.values()))


async def test_a_long_reply_is_synthesised_only_a_little_ahead(speaker, server):
    speech = start(speaker, "On and on. " * 10_000)
    await speech.started()
    speech.pause()
    await asyncio.sleep(0.5)
    assert len(server.requests) < 2 * speeches.AHEAD_S


async def test_text_past_the_limit_is_dropped(speaker, monkeypatch):
    monkeypatch.setattr(speeches, "MAX_SPEECH_CHARS", 6)
    speech = start(speaker, "First. Second.")
    await speech.finished()
    assert speech.spoken == "First."


async def test_a_new_volume_applies_to_the_reply_that_confirms_it(room, speaker, volume):
    speech = speaker.begin()
    speech.release()
    volume.set(50)
    speech.add("Quieter.")
    speech.end()
    await speech.finished()
    assert np.abs(room.played()).max() == approx(0.49 * 0.25, rel=0.15)


async def test_the_reply_that_confirms_a_mute_is_heard(room, speaker, volume):
    speech = speaker.begin()
    speech.release()
    volume.mute()
    speech.add("Muted.")
    speech.end()
    await speech.finished()
    assert np.abs(room.played()).max() == approx(0.49 * 0.64, rel=0.15)


async def test_a_ring_sounds_even_at_volume_zero(room, speaker, volume):
    volume.set(0)
    assert await start(speaker, "Hello.").finished()
    assert not room.sounds_after(0)
    ring = speaker.begin(min_volume=50)
    ring.ring()
    ring.end()
    ring.release()
    assert await ring.finished()
    assert np.abs(room.played()).max() == approx(0.7 * 0.25, rel=0.15)


async def test_the_chime_is_soft(room, speaker):
    speaker.chime()
    await until(lambda: room.sounds_after(0))
    assert np.abs(room.played()).max() < 0.2


async def test_a_reply_with_no_speaker_ends_and_says_so(room, speaker):
    room.stop_server()
    speech = start(speaker, "Hello.")
    assert not await speech.finished()
    assert not speech.spoken


async def test_when_no_voice_works_the_fault_is_reported(speaker_for, plug_in, events):
    speech = start(speaker_for(engine="pyttsx3", voice="nobody"), "Hello.")
    assert not await speech.finished()
    assert plug_in().wait_opened(15)  # a speaker that opens does not mend it
    assert 'No system voice is named "nobody"' in events.faults[Part.LOUDSPEAKER]
