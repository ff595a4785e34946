"""A whole question goes to the model while its last sound is still being waited out."""

import asyncio

import pytest

from robot.conversation.state import Saying
from robot.core.voices import Voiceprint
from robot.hearing.signals import Forecast
from tests.support.desk import desk
from tests.support.listener import Listener
from tests.support.llm import ScriptedLLM, said
from tests.support.room import wait_until
from tests.support.speech import spoken

SKY = "Why is the sky blue?"


@pytest.fixture
def llm():
    with ScriptedLLM(lambda request: f"You asked: {said(request)}") as llm:
        yield llm


async def asked(llm, count):
    await asyncio.to_thread(wait_until, lambda: len(llm.requests) == count)


async def test_the_early_answer_is_kept_if_the_words_stay_and_is_silent_until_they_end(llm):
    async with desk(llm) as at:
        at.begin_speaking(wake=True)
        await at.go_on_speaking(SKY)
        await asked(llm, 1)
        assert not await at.wait(2)
        await at.finish_speaking(SKY)
        assert await at.wait(5)
        assert [said(request) for request in llm.requests] == [SKY]
        assert at.conversation.dialogue.last_reply == f"You asked: {SKY}"


@pytest.mark.parametrize(
    ("voice", "whole"), [(None, "Why is the sky blue on Mars?"), (Voiceprint("Ann"), SKY)]
)
async def test_it_is_dropped_if_the_words_or_the_speaker_turn_out_otherwise(llm, voice, whole):
    async with desk(llm) as at:
        at.begin_speaking(wake=True)
        await at.go_on_speaking(SKY, voice)
        await asked(llm, 1)
        await at.finish_speaking(whole)
        await at.wait(5)
        assert [said(request) for request in llm.requests] == [SKY, whole]
        assert at.conversation.dialogue.last_reply == f"You asked: {whole}"


async def test_a_question_that_is_cut_off_by_the_mute_runs_no_tool_and_leaves_no_trace():
    with ScriptedLLM(lambda _: [("set_timer", {"seconds": 600})]) as llm:
        async with desk(llm) as at:
            at.begin_speaking(wake=True)
            await at.go_on_speaking(SKY)
            await asked(llm, 1)
            at.conversation.mute(True)
            assert not await at.wait(5)
            assert at.conversation.talk.saying is Saying.NOTHING
            assert not (at.left or at.conversation.dialogue.last_reply)


@pytest.mark.parametrize(
    "so_far",
    [
        "What time is it?",
        "What is the capital of",
        "My gate code is 4321",
        "When is my divorce lawyer?",
        "What do I have?",
        "How much time is left on?",
    ],
)
async def test_nothing_else_is_sent_ahead(llm, so_far):
    async with desk(llm) as at:
        at.begin_speaking(wake=True)
        await at.go_on_speaking(so_far)
        assert at.conversation.talk.awaited.early_requests == 0
        await at.finish_speaking("How do bees make honey?")
        await at.wait(5)
        assert [said(request) for request in llm.requests] == ["How do bees make honey?"]


def test_a_live_ear_foretells_a_request_once_and_before_its_transcript():
    with Listener(live=True, stt={"engine": "faster-whisper"}) as listener:
        heard = listener.request(spoken("Hey Jarvis,"), spoken(SKY))
        assert heard.lower() == SKY.lower()
        assert [one.text for one in listener.of(Forecast)].count(heard) == 1
        assert listener.signals.index(Forecast(heard)) < len(listener.signals) - 2
