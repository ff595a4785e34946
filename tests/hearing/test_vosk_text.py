"""Vosk's text, from the engine to the mind."""

import re
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.mind.understanding.test_what_to_say import tables
from tests.support.clock import VirtualClock
from tests.support.open_meteo import OpenMeteoServer
from tests.support.robot import typed_robot
from tests.support.vosk_text import as_vosk_writes, through_vosk

HAS_NO_ONE_READING = r"\d[½:./]|\d(st|nd|rd|th)|[%×÷+]"


def calls(turn):
    return [(call.name, call.arguments) for call in turn.calls]


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("en", "i'm mika", "I'm Mika."),
        ("en", "the what time is it", "What time is it?"),
        ("en", "the look left the", "Look left."),
        ("en", "look left look right", "Look left. Look right."),
        ("en", "look up what time is it", "Look up what time is it"),
        ("en", "nod set a timer for ate minutes", "Nod. Set a timer for 8 minutes."),
        ("en", "set an alarm for to thirty", "Set an alarm for 2:30."),
        ("en", "wake me at for fifteen", "Wake me at 4:15."),
        ("ja", "えー と 今 何 時", "今何時？"),
        ("ja", "合鍵 は 青い 箱 の 中 だ と 覚え て", "合鍵は青い箱の中だと覚えて"),
    ],
)
async def test_it_does_what_was_said(language, written, said):
    async with typed_robot(clock=VirtualClock(), language=language) as robot:
        assert calls(await robot.hear(through_vosk(robot, written))) == calls(
            await robot.hear(said)
        )
        assert calls(await robot.hear(said))


@pytest.mark.parametrize(
    ("alternatives", "text"),
    [
        (["the"], ""),
        (["the who wrote hamlet"], "Who wrote hamlet"),
        (["the sky is blue i think"], "The sky is blue I think"),
        (["what is the"], "What is the"),
        (["how do i change seconds to minutes"], "How do I change seconds to minutes"),
        (["book left", "look left"], "Look left"),
        (["book left", "book lift"], "Book left"),
        (["look left", "look right"], "Look left"),
        (["cancel all times", "cancel all timers"], "Cancel all times"),
    ],
)
async def test_other_words_stay_unless_an_alternative_is_a_harmless_command(alternatives, text):
    async with typed_robot() as robot:
        await robot.hear("set a timer for five minutes")
        assert through_vosk(robot, *alternatives) == text


@pytest.mark.parametrize(("language", "rows"), list(tables()))
async def test_the_manuals_conversations_go_the_same_way(language, rows, tmp_path):
    async def tools_called(folder, write):
        clock = VirtualClock(datetime(2026, 7, 8, 10, 13, tzinfo=ZoneInfo("Asia/Tokyo")))
        settings = {"language": language, "timezone": "Asia/Tokyo", "camera": {"enabled": True}}
        settings |= {"weather": weather.settings("Tokyo"), "data_dir": str(tmp_path / folder)}
        async with typed_robot(clock=clock, **settings) as robot:
            return [
                (said, str(calls(await robot.hear(write(robot, said)))).lower()) for said, _ in rows
            ]

    def by_vosk(robot, said):
        if re.search(HAS_NO_ONE_READING, said):
            return said
        return through_vosk(robot, as_vosk_writes(said, language))

    with OpenMeteoServer(date(2026, 7, 8)) as weather:
        assert await tools_called("a", by_vosk) == await tools_called("b", lambda _, said: said)
