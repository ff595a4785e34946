"""What a script has the robot say and ask."""

import asyncio

import pytest

from robot.core.errors import RobotError
from tests.support.desk import desk
from tests.support.llm import ScriptedLLM, in_turn

QUESTION = "Shall I start the dryer?"


async def asked(at):
    asking = asyncio.create_task(at.conversation.enquire(QUESTION))
    await at.until(lambda: at.conversation.talk.awaited.answer)
    return asking


async def test_a_run_of_typed_requests_starves_no_announcement():
    async with desk() as at:
        news = [f"Load {number} is done." for number in range(6)]
        sounded = set()
        for text in news:
            await at.type("what time is it")
            at.robot.announcements.say(text)
            for _ in range(5):
                assert "12" in await at.type("what time is it")
                sounded |= set(await at.wait(0.5))
        await at.until(lambda: not at.robot.announcements.waiting)
        assert at.announced == news
        assert len(sounded) >= len(news)


async def test_an_announcement_that_is_cut_off_before_any_sound_comes_again():
    async with desk() as at:
        at.robot.announcements.say("The washing is done.")
        await at.conversation.look()
        at.conversation.press()
        assert len(await at.wait(12)) == 1
        assert not at.robot.announcements.waiting


async def test_a_typed_stop_ends_an_announcement():
    async with desk() as at:
        at.robot.announcements.say("The washing is done. It is wet. Hang it up. Do it now.")
        await at.wait(1)
        await at.type("stop")
        assert await at.wait(3) == []


@pytest.mark.parametrize("words", ["Yes.", "Set a timer for five minutes.", "Who wants to know?"])
async def test_the_answer_goes_to_the_script_alone(words):
    with ScriptedLLM(in_turn("No.")) as llm:
        async with desk(llm) as at:
            asking = await asked(at)
            await at.type("what time is it")
            await at.speak(words)
            await at.wait(4)
            assert await asking == words
            assert QUESTION in at.synthesised
            assert (at.left, llm.requests) == ([], [])
            assert at.conversation.is_resting


async def test_after_silence_there_is_no_answer_and_it_can_ask_again():
    async with desk() as at:
        asking = await asked(at)
        await at.wait(9)
        assert await asking is None
        asking = asyncio.create_task(at.conversation.enquire(QUESTION))
        await at.wait(3)
        await at.speak("No thanks.")
        await at.wait(2)
        assert await asking == "No thanks."


async def test_a_command_after_the_wake_word_is_the_robots():
    async with desk() as at:
        asking = await asked(at)
        await at.speak("set a tea timer for five minutes", wake=True)
        await at.wait(3)
        assert (await asking, at.left) == (None, ["tea"])


async def test_muting_ends_the_question_and_refuses_the_next():
    async with desk() as at:
        asking = await asked(at)
        with pytest.raises(RobotError, match="Another question"):
            await at.conversation.enquire(QUESTION)
        at.conversation.mute(True)
        assert await asking is None
        with pytest.raises(RobotError, match="muted"):
            await at.conversation.enquire(QUESTION)


async def test_a_question_that_nobody_can_hear_has_no_answer():
    async with desk(loudspeaker=False) as at:
        asking = asyncio.create_task(at.conversation.enquire(QUESTION))
        await at.until(asking.done, within_s=5)
        assert await asking is None
