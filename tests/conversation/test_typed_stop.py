"""Typed requests take their turns in order, but a stop waits for nobody."""

import asyncio
import threading

import pytest

from robot.core.events import State
from tests.support.desk import desk
from tests.support.llm import ScriptedLLM
from tests.support.waiting import until

QUESTION = "Why is the sky blue?"


@pytest.fixture
def silent_model():
    over = threading.Event()
    with ScriptedLLM(lambda request: over.wait() and "Late.") as llm:
        yield llm
        over.set()


async def hang(scene, llm):
    asking = asyncio.create_task(scene.conversation.ask(QUESTION))
    await until(lambda: llm.requests)
    assert scene.conversation.state is State.THINKING
    return asking


@pytest.mark.parametrize("stop", ["stop", "Never mind.", "go to sleep", "ストップ", "やめて"])
async def test_a_stop_interrupts_and_goes_ahead_of_what_waits(silent_model, stop):
    async with desk(silent_model) as scene:
        conversation, asking = scene.conversation, await hang(scene, silent_model)
        looking = asyncio.create_task(scene.type("look left"))
        await until(lambda: conversation.reception.tickets.waiting == ["look left"])
        assert (await conversation.ask(stop)).skill == "control"
        assert not looking.done()
        assert ((await asking).reply, await looking) == ("", "Looking left.")


async def test_two_stops_at_once_are_both_answered(silent_model):
    async with desk(silent_model) as scene:
        asking = await hang(scene, silent_model)
        turns = await asyncio.gather(*map(scene.conversation.ask, ["stop", "stop"]), asking)
    assert [len(turn.calls) for turn in turns] == [1, 1, 0]


async def test_a_turn_that_gave_way_to_an_announcement_can_be_stopped_too(silent_model):
    async with desk(silent_model) as scene:
        scene.robot.announcements.say("The washing is done.")
        asking = await hang(scene, silent_model)
        scene.conversation.interrupt()
        assert (await asking).reply == ""
        assert scene.conversation.state is State.ASLEEP


async def test_a_ring_that_made_no_sound_is_ended_by_a_stop_long_after():
    async with desk(loudspeaker=False) as scene:
        await scene.ring("set a pasta timer for one minute")
        await scene.until(lambda: not scene.ringing, within_s=400)
        assert scene.left == ["pasta"]
        await scene.type("stop")
        await scene.until(lambda: not scene.left)


async def test_the_wake_word_said_into_a_browser_does_not_wake_the_robot_too():
    async with desk() as scene:
        scene.conversation.listen_elsewhere(True)
        await scene.speak("look left", wake=True)
        assert scene.conversation.state is State.ASLEEP
        scene.conversation.listen_elsewhere(False)
        await scene.wait(3)
        scene.begin_speaking(wake=True)
        assert scene.conversation.state is State.LISTENING
