"""The doctor's word on OpenAI's speech models. It reads the settings, and asks no server."""

import pytest

from robot.admin.doctor.software import settings_in_force
from robot.core.settings import Settings

OPENAI, OWN = "https://api.openai.com/v1", "http://127.0.0.1:8880/v1"


def finding(table, url, model):
    settings = Settings.model_validate({table: {"engine": "openai", "url": url, "model": model}})
    return settings_in_force(settings, [])


@pytest.mark.parametrize(
    ("table", "model", "day", "cure"),
    [
        ("tts", "", "2027-01-06", "tts.engine"),
        ("tts", "gpt-4o-mini-tts", "2027-01-06", "tts.engine"),
        ("stt", "whisper-1", "2027-02-26", "gpt-transcribe"),
        ("stt", "gpt-4o-transcribe", "2027-02-26", "gpt-transcribe"),
    ],
)
def test_a_closing_model_gets_its_day_and_its_cure(table, model, day, cure):
    found = finding(table, OPENAI, model)
    assert found.status == "warn" and day in found.message and cure in found.message


@pytest.mark.parametrize(
    ("table", "url", "model"),
    [("tts", OWN, "tts-1"), ("stt", OWN, "whisper-1"), ("stt", OPENAI, "")],
)
def test_a_model_that_stays_gets_no_warning(table, url, model):
    assert finding(table, url, model).status == "ok"
