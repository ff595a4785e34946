"""A house that also speaks another language, with the real voices."""

import numpy as np
import pytest

from robot.admin.extras import needs_japanese
from robot.core.settings import Settings
from robot.models import needed
from robot.voice.voices import Voices
from tests.support.desk import desk

PIPER_RATE, OPENJTALK_RATE = 22_050, 48_000


def rates(voices, words):
    """Which voices speak, in order."""
    every = [piece.rate for piece in voices.stream(words, "en")]
    return [rate for rate, before in zip(every, [0, *every], strict=False) if rate != before]


def test_a_japanese_label_in_an_english_ring_is_said_by_the_japanese_voice():
    voices = Voices(Settings(also_speaks=["JA"]))
    assert rates(voices, "Your ゆで卵 timer is done.") == [PIPER_RATE, OPENJTALK_RATE, PIPER_RATE]
    assert rates(voices, "Reminder: 3時の薬、2錠.") == [PIPER_RATE, OPENJTALK_RATE]


def test_without_that_voice_a_long_label_is_named_and_not_spelled_out(caplog):
    pieces = Voices(Settings()).stream(f"Your {'ゆでたまご' * 4} timer is done.", "en")
    assert 2 < len(np.concatenate([piece.samples for piece in pieces])) / PIPER_RATE < 5
    assert 'also_speaks = ["ja"]' in caplog.text


@pytest.mark.parametrize(("also_speaks", "sounds"), [([], False), (["ja"], True)])
async def test_a_typed_reply_in_the_other_language_sounds_only_if_asked_for(also_speaks, sounds):
    async with desk(also_speaks=also_speaks) as at:
        assert "12時" in await at.type("今何時")
        assert bool(await at.sound_of_the_reply()) is sounds
        assert len(at.synthesised) == 1  # only the warming: [tts] is for English


async def test_speech_is_answered_in_the_language_in_which_it_was_heard():
    async with desk(also_speaks=["ja"]) as at:
        for words, reply in [("今何時", "12時"), ("what time is it", "It's")]:
            await at.speak(words, wake=True)
            assert await at.sound_of_the_reply()
            assert reply in at.conversation.dialogue.last_reply


def test_the_other_languages_voice_is_fetched_and_installed():
    assert "en_US-ljspeech-medium" in needed(Settings(language="ja", also_speaks=["en"]))
    assert needs_japanese(Settings(also_speaks=["ja"]))


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="should be one of en, ja"):
        Settings(also_speaks=["fr"])
