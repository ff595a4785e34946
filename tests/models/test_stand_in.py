import re

import pytest

from robot.admin.doctor import software
from robot.admin.doctor.self_test import self_test
from robot.core.errors import RobotError
from robot.core.settings import Settings
from robot.hearing.engines import engines
from robot.models import fetch, models_folder, needed
from tests.support.cli import robot
from tests.support.speech import spoken

VOSK = "vosk-model-small-en-us-0.15"


@pytest.fixture
def pi_without_vosk(request):
    """Vosk's site is down, and all that another computer needs is in the cache."""
    folders = [fetch(name, progress=False) for name in needed(Settings())]
    hub = request.getfixturevalue("hub")
    hub.status = 503
    request.getfixturevalue("board").write_bytes(b"Raspberry Pi 4 Model B Rev 1.4\0")
    models_folder().mkdir(parents=True)
    for folder in folders:
        (models_folder() / folder.name).symlink_to(folder)
    return hub


@pytest.mark.parametrize(("damaged", "cause"), [(False, "answered 503"), (True, "is damaged")])
def test_whisper_hears_when_vosk_cannot_and_the_log_says_why(
    pi_without_vosk, caplog, damaged, cause
):
    if damaged:
        (models_folder() / VOSK).mkdir()
    recogniser = engines(Settings(), ())
    recogniser.load(120)
    speech = spoken("What time is it?")
    assert "what time is it" in recogniser.call(lambda engine: engine.final(speech), 120).lower()
    assert f"Cannot use {VOSK}, so whisper-base stands in" in caplog.text
    assert cause in caplog.text


def test_nothing_replaces_a_model_that_the_owner_named(pi_without_vosk):
    with pytest.raises(RobotError, match=f"Cannot download {VOSK}"):
        engines(Settings(stt={"model": VOSK}), ()).load(120)


def test_fetching_goes_on_to_the_stand_in(hub):
    hub.status = 503
    done = robot("models", "fetch", ROBOT_STT__ENGINE="vosk")
    assert f"Until {VOSK} is fetched, whisper-base stands in." in done.stderr
    assert "/openai/whisper-base/" in hub.requests[-1][0]
    assert done.returncode == 1


def test_the_doctor_tests_the_stand_in_and_downloads_nothing(pi_without_vosk):
    models = software.models(Settings())
    assert (models.status, VOSK in models.message) == ("warn", True)
    report = self_test(Settings()).message
    assert re.match(r"faster-whisper got [123] of 3: \"", report)
    for stage in ("loading the voice", "loading the recogniser", "synthesis", "recognition"):
        assert stage in report
    assert pi_without_vosk.requests == []
