import pytest

from tests.support.talk import talking

SAYINGS = {
    "en": {
        "stop": ["stop", "Stop! Stop!", "never mind"],
        "repeat": ["say that again", "pardon?", "nod | say that again", "what time is it | again"],
        "sleep": ["go to sleep", "night night"],
    },
    "ja": {
        "stop": ["ストップ", "止めて"],
        "repeat": ["もう一回言って", "もう一度行って", "今何時 | もう一回"],
        "sleep": ["終わり", "終了してください", "おやすみ"],
    },
}


@pytest.mark.parametrize("language", SAYINGS)
async def test_stop_repeat_and_sleep(language):
    async with talking(language) as robot:
        for action, sayings in SAYINGS[language].items():
            for saying in sayings:
                calls = [(call.name, call.arguments) for call in (await robot.talk(saying)).calls]
                assert calls == [("control", {"action": action})], saying
