"""Requests that depend on what was said or set before, through the whole robot."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime

import pytest

from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot

NO_MODEL = "Sorry, I can't help with that."


@asynccontextmanager
async def desk(language="en", **settings):
    """It is Wednesday at 10:13. `say` gives the reply to the last of its sentences."""
    clock = VirtualClock(datetime(2026, 7, 8, 10, 13, tzinfo=UTC))
    async with typed_robot(clock=clock, language=language, timezone="UTC", **settings) as robot:

        async def say(*sentences):
            return [(await robot.hear(sentence)).reply for sentence in sentences][-1]

        robot.say = say
        yield robot


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", "hello there, how are you? | Hello! I'm fine, thank you."),
        ("ja", "お元気ですか | 元気です。ありがとうございます。"),
        ("en", "turn your head | Which way? | left | Looking left."),
        (
            "en",
            "what time is it in Canada | There are several time zones in Canada. Which city?"
            " | Toronto | It's 6:13 AM in Toronto.",
        ),
    ],
)
async def test_a_missing_detail_is_asked_for(language, lines):
    lines = lines.split(" | ")
    async with desk(language) as robot:
        assert [await robot.say(line) for line in lines[::2]] == lines[1::2]


async def test_the_model_gets_the_rest_untouched_and_sees_the_offline_turns():
    with ScriptedLLM(in_turn("Very well.")) as llm:
        async with desk(llm=llm) as robot:
            await robot.say("look left a little", "Um, and a bit more!")
    (request,) = llm.requests
    *earlier, latest = request["messages"]
    assert latest["content"].endswith("Um, and a bit more!")
    calls = [call["function"]["name"] for m in earlier for call in m.get("tool_calls", ())]
    assert calls == ["turn_pan_tilt"]
