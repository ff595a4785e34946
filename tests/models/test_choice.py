import os

import pytest

from robot.core.errors import UsageError
from robot.core.settings import Settings
from robot.language import Locale
from robot.models import needed

VOICE, MEANING = "en_US-ljspeech-medium", "all-MiniLM-L6-v2"


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ({}, ["whisper-base", Locale("en").data("voice")["piper_voice"], MEANING]),
        ({"language": "ja"}, ["whisper-small", "whisper-base"]),
        ({"language": "ja", "stt": {"engine": "vosk"}}, ["vosk-model-small-ja-0.22"]),
        ({"stt": {"model": "Small"}, "tts": {"engine": "pyttsx3"}}, ["whisper-small", MEANING]),
        ({"tts": {"voice": "en_GB-cori-high"}}, ["whisper-base", "en_GB-cori-high", MEANING]),
        (
            {
                "stt": {"engine": "wyoming", "url": "tcp://127.0.0.1:1", "model": "large"},
                "tts": {"engine": "wyoming", "url": "tcp://127.0.0.1:1", "voice": "en_GB-a-b"},
            },
            ["whisper-base", VOICE, MEANING],
        ),
    ],
)
def test_the_settings_decide_what_is_needed(board, settings, names):
    assert needed(Settings(**settings)) == names


def test_a_pi_uses_vosk_unless_told_otherwise(board):
    board.write_bytes(b"Raspberry Pi 5 Model B Rev 1.0\0")
    assert needed(Settings())[0] == "vosk-model-small-en-us-0.15"
    assert needed(Settings(stt={"engine": "faster-whisper"}))[0] == "whisper-base"
    assert needed(Settings(stt={"model": "openai/whisper-tiny"}))[0] == "whisper-tiny"


def test_a_users_own_folder_needs_no_download(tmp_path):
    (tmp_path / "model.bin").touch()
    assert needed(Settings(language="ja", stt={"model": os.fspath(tmp_path)})) == []


@pytest.mark.parametrize(
    ("stt", "message"),
    [
        ({"model": "huge"}, "stt.model: 'huge' is neither"),
        ({"model": VOICE}, "is neither a recogniser"),
        ({"engine": "vosk", "model": "base"}, "is for faster-whisper, but stt.engine is vosk"),
    ],
)
def test_a_wrong_recogniser_is_named(stt, message):
    with pytest.raises(UsageError, match=message):
        needed(Settings(stt=stt))
