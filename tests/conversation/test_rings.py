"""When a ring starts, and what ends it."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.support.desk import Loudspeaker, desk
from tests.support.llm import ScriptedLLM
from tests.support.waiting import until

TEA = "set a tea timer for one minute"
WEEKDAYS = "wake me at 7 am on weekdays"
STORY = [f"This is sentence number {number}." for number in range(1, 13)]


async def test_left_alone_it_rings_again_and_again_until_ring_s():
    async with desk(timers={"ring_s": 12}) as at:
        await at.ring(TEA)
        assert len(await at.wait(10)) > 1
        assert at.ringing
        await at.until(lambda: not at.ringing, within_s=5)
        assert (await at.wait(5), at.left) == ([], [])


@pytest.mark.parametrize("way", ["type", "speak"])
async def test_an_unrelated_request_is_answered_and_the_ring_goes_on(way):
    async with desk() as at:
        await at.ring(TEA)
        await getattr(at, way)("what is your name")
        assert len(await at.wait(16)) >= 3
        assert any("Jarvis" in words for words in at.synthesised)
        assert (at.ringing, at.left, len(at.announced)) == (True, ["tea"], 1)


@pytest.mark.parametrize("loudspeaker", [True, False])
@pytest.mark.parametrize("way", ["type", "speak"])
@pytest.mark.parametrize(
    ("language", "alarm", "words"),
    [
        ("en", WEEKDAYS, "stop the alarm"),
        ("en", WEEKDAYS, "thanks"),
        ("en", WEEKDAYS, "go to sleep"),
        ("ja", "平日の朝7時に起こして", "アラームを止めて"),
    ],
)
async def test_a_stop_ends_the_ring_and_deletes_nothing(language, alarm, words, way, loudspeaker):
    async with desk(language=language, loudspeaker=loudspeaker) as at:
        await at.ring(alarm)
        await getattr(at, way)(words)
        await at.wait(1)
        assert not at.ringing
        assert [f"{entry.due:%a %H}" for entry in at.robot.schedule.read()] == ["Tue 07"]


@pytest.mark.parametrize("way", ["button", "wake word"])
async def test_the_button_and_the_wake_word_end_it(way):
    async with desk() as at:
        await at.ring(TEA)
        at.conversation.press() if way == "button" else await at.speak("", wake=True)
        assert (await at.wait(5), at.ringing, at.left) == ([], False, [])


@pytest.mark.parametrize("loudspeaker", [True, False])
@pytest.mark.parametrize("way", ["type", "speak"])
async def test_a_snooze_ends_it_and_it_comes_back_once(way, loudspeaker):
    async with desk(loudspeaker=loudspeaker) as at:
        await at.ring(TEA)
        await getattr(at, way)("snooze")
        await at.wait(1)
        assert not at.ringing
        assert [round(entry.left_s / 60) for entry in at.robot.schedule.read()] == [5]


async def test_cancelling_one_of_two_leaves_the_other_ringing_and_then_there_is_silence():
    async with desk() as at:
        await at.ring(TEA, "set a rice timer for one minute")
        assert "tea" in await at.type("delete the tea timer")
        await at.wait(1)
        assert (at.ringing, at.announced[-1]) == (True, "Time's up: rice.")
        await at.wait(6)
        at.robot.schedule.cancel(at.robot.schedule.read()[0].id)  # as the page does
        assert (await at.wait(5), at.ringing) == ([], False)


async def test_a_second_timer_joins_the_ring_at_its_time():
    async with desk() as at:
        await at.ring(TEA, "set a rice timer for 65 seconds")
        await at.wait(5)
        assert at.announced[-1] == "Time's up: tea. Time's up: rice."


async def test_with_no_loudspeaker_it_rings_for_ring_s_and_is_told_when_there_is_one():
    async with desk(loudspeaker=False) as at:
        await at.ring(TEA)
        await at.wait(55)
        assert at.ringing
        assert at.robot.schedule.just_rang(30) == [("timer", "tea")]
        await at.wait(20)
        assert (at.ringing, at.left, len(at.announced)) == (False, ["tea"], 1)
        at.clock.advance(3600)
        await at.wait(2)
        at.vocaliser.audio = Loudspeaker()
        await at.until(lambda: not at.left)
        assert "You missed" in " ".join(at.synthesised)


async def test_a_ring_that_is_stopped_before_it_sounds_comes_again():
    async with desk() as at:
        await at.robot.hear(TEA)
        at.clock.advance(60)
        await at.conversation.look()
        at.conversation.press()
        assert await at.wait(1)
        assert at.ringing


async def test_a_long_announcement_gives_way_and_then_goes_on():
    async with desk() as at:
        await at.robot.hear("set a tea timer for five seconds")
        at.robot.announcements.say(" ".join(STORY))
        await at.wait(6)
        assert at.ringing
        await at.type("stop")
        before = len(at.synthesised)
        await at.until(lambda: not at.robot.announcements.waiting)
        rest = " ".join(at.synthesised[before:])
        assert rest.endswith(" ".join(STORY[4:]))
        assert STORY[0] not in rest


async def test_a_long_reply_goes_on_between_the_rings():
    with ScriptedLLM(lambda _: " ".join(STORY)) as llm:
        async with desk(llm) as at:
            await at.robot.hear("set a tea timer for three seconds")
            await at.type("tell me a story")
            (story,) = await at.wait(2.5)
            (ring,) = await at.wait(1)
            assert ring is not story
            await at.until(lambda: story.spent, within_s=40)
            assert (story.stopped, at.ringing) == (False, True)


async def test_a_hanging_model_neither_holds_a_ring_nor_loses_its_answer():
    may_answer = threading.Event()
    with ScriptedLLM(lambda _: may_answer.wait(30) and "Blue.") as llm:
        async with desk(llm) as at:
            at.model_hangs = True
            await at.robot.hear("set a tea timer for two seconds")
            asking = asyncio.create_task(at.type("what colour is the sky"))
            await until(lambda: llm.requests)
            assert len(await at.wait(12)) > 1
            may_answer.set()
            assert (await asking, at.ringing) == ("Blue.", True)


async def test_a_stream_of_asks_does_not_hold_it():
    async with desk() as at:
        await at.robot.hear("set a tea timer for two seconds")
        for _ in range(5):
            await at.type("what time is it")
            await at.wait(0.5)
        assert at.ringing
        assert any("tea" in words for words in at.synthesised)


async def test_a_locked_memory_file_does_not_hold_it():
    async with desk() as at:
        await at.robot.hear("set a tea timer for one second")
        with closing(sqlite3.connect(at.robot.store.file.path)) as db:
            db.execute("BEGIN IMMEDIATE")
            await at.type("what time is it")
            storing = asyncio.create_task(at.conversation.dialogue.written_down())
            await at.wait(1)
            assert (at.ringing, storing.done()) == (True, False)


async def test_it_waits_for_the_end_of_a_sentence_and_no_longer():
    async with desk() as at:
        await at.robot.hear("set a tea timer for one second")
        at.begin_speaking(wake=True)
        await at.wait(4)
        assert not at.ringing
        await at.finish_speaking("what time is it")
        await at.wait(0.5)
        assert at.ringing
