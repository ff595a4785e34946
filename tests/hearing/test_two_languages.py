"""A house that also speaks another language, with the real recognisers."""

import pytest

from robot.core.settings import Settings
from robot.models import needed
from tests.support.listener import Listener
from tests.support.speech import silence, spoken


@pytest.mark.parametrize(("main", "other"), [("en", "ja"), ("ja", "en")])
def test_each_request_is_heard_in_its_own_language(main, other):
    call = spoken("Hey Jarvis,"), silence(0.1)
    with Listener(language=main, also_speaks=[other]) as listener:
        assert "何時" in listener.request(*call, spoken("今何時ですか。", "ja"))
        assert "what time is it" in listener.request(*call, spoken("What time is it?")).lower()


def test_the_other_languages_model_is_fetched_unless_the_engine_hears_only_one():
    assert needed(Settings(also_speaks=["ja"]))[:2] == ["whisper-base", "whisper-small"]
    with_vosk = needed(Settings(also_speaks=["ja"], stt={"engine": "vosk"}))
    assert [name for name in with_vosk if "vosk" in name] == ["vosk-model-small-en-us-0.15"]
