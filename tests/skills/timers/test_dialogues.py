"""Requests about timers that depend on what was said or set before, through the whole robot."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime

import pytest

from robot.skills.timers.bell import Bell
from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot

NO_MODEL = "Sorry, I can't help with that."


@asynccontextmanager
async def desk(language="en", **settings):
    """It is Wednesday at 10:13. `say` gives the reply to the last of its sentences."""
    clock = VirtualClock(datetime(2026, 7, 8, 10, 13, tzinfo=UTC))
    async with typed_robot(clock=clock, language=language, timezone="UTC", **settings) as robot:
        bell = Bell(robot.schedule, robot.locale)

        async def say(*sentences):
            return [(await robot.hear(sentence)).reply for sentence in sentences][-1]

        def ring_after(seconds):
            clock.advance(seconds)
            bell.rang(ring := bell.due())
            return ring.sentence

        robot.say, robot.ring_after = say, ring_after
        robot.left = lambda: [(entry.label, entry.left_s) for entry in robot.schedule.read()]
        yield robot


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", "set a timer | For how long? | five minutes | Timer set for 5 minutes."),
        ("en", "set an egg timer | For how long? | 3 | Timer set for 3 minutes: egg."),
        (
            "en",
            "set a second timer | For how long? | 9 seconds | Timer set for 9 seconds.",
        ),
        (
            "en",
            "set an alarm | At what time? | every weekday at seven"
            " | Alarm set, every weekday at 7 AM.",
        ),
        (
            "en",
            "remind me to eat tonight | At what time? | 8 | I'll remind you today at 8 PM: eat.",
        ),
        ("en", "remind me to eat | At what time? | in an hour | I'll remind you in 1 hour: eat."),
        (
            "en",
            "set a reminder | What should I remind you about? | the bins | At what time?"
            " | tomorrow | At what time? | nine | I'll remind you tomorrow at 9 AM: the bins.",
        ),
        ("ja", "タイマーをセットして | 何分にしますか？ | 三分 | 3分のタイマーをセットしました。"),
        (
            "ja",
            "アラームをかけて | 何時にしますか？ | 毎朝七時"
            " | 毎日の7時にアラームをセットしました。",
        ),
        (
            "ja",
            "リマインダーを設定して | 何をお知らせしますか？ | 朝ごはんの準備 | 何時にしますか？"
            " | 4時半です | 今日の16時30分に「朝ごはんの準備」とお知らせします。",
        ),
    ],
)
async def test_a_missing_detail_is_asked_for(language, lines):
    lines = lines.split(" | ")
    async with desk(language) as robot:
        assert [await robot.say(line) for line in lines[::2]] == lines[1::2]


async def test_a_question_gives_way_to_another_request_and_lapses():
    async with desk() as robot:
        assert await robot.say("remind me at five", "what time is it") == "It's 10:13 AM."
        assert NO_MODEL in await robot.say("remind me at five", "no")
        assert NO_MODEL in await robot.say("set a timer", "never mind", "five minutes")
        await robot.say("set a timer")
        robot.clock.advance(600)
        assert NO_MODEL in await robot.say("five minutes")
        assert robot.left() == []


@pytest.mark.parametrize(
    ("request_", "refusal"),
    [
        ("set a timer for 0 seconds", "at least one second"),
        ("set a timer for -5 minutes", "at least one second"),
        ("set a timer for minus five minutes", "at least one second"),
        ("set a timer for a million years", "up to 31 days"),
        ("set a timer for 99999999999999999999 minutes", "up to 31 days"),
        ("set an alarm for 25 o'clock", "isn't a time"),
        ("set an alarm for 7:99", "isn't a time"),
        ("set an alarm for 9 am today", "already passed"),
        ("wake me on the 30th of February at 9", "isn't a day"),
    ],
)
async def test_what_cannot_be_is_refused_in_words(request_, refusal):
    async with desk() as robot:
        assert refusal in await robot.say(request_)
        assert robot.left() == []


async def test_time_put_on_the_timer_starts_one_and_more_time_adds_to_it():
    async with desk() as robot:
        await robot.say("put five minutes on the timer", "put two more minutes on the timer")
        assert robot.left() == [("", 420)]


async def test_with_several_timers_it_asks_which():
    async with desk() as robot:
        await robot.say("tea timer for 3 minutes", "5 minute timer", "rice timer for 9 minutes")
        assert await robot.say("add 30 seconds") == (
            'Which one: the timer "tea", the 5 minute timer or the timer "rice"?'
        )
        assert (
            await robot.say("the second one") == "The 5 minute timer has 5 minutes 30 seconds left."
        )
        assert await robot.say("cancel the timer", "tea") == 'Cancelled the timer "tea".'
        assert NO_MODEL in await robot.say("cancel the timer", "pizza")
        assert await robot.say("cancel the pizza timer") == "I can't find that one."
        assert robot.left() == [("", 330), ("rice", 540)]
        assert await robot.say("stop the five minute timer") == "Cancelled the 5 minute timer."


async def test_a_label_is_found_though_the_recogniser_spells_it_anew():
    async with desk() as robot:
        await robot.say("Set a pastor timer for 8 minutes.", "Add 10 seconds to the pasta timer.")
        assert robot.left() == [("pastor", 490)]


async def test_several_timers_in_japanese():
    async with desk("ja") as robot:
        await robot.say("パスタのタイマーを8分", "5分のタイマー", "パスタのタイマーに十分追加して")
        assert await robot.say("パスタはあと何分？") == "「パスタ」のタイマーは残り18分です。"
        assert await robot.say("タイマーを止めて", "5分の方") == "5分のタイマーを取り消しました。"
        assert await robot.say("1分減らして") == "残り17分になりました。"
        assert await robot.say("タイマーを全部消して", "残り時間は") == "タイマーはありません。"


async def test_cancelling_takes_only_what_was_named():
    async with desk() as robot:
        await robot.say("tea timer for 3 minutes", "wake me every day at 7", "alarm at 9 pm")
        await robot.say("remind me tomorrow at 7 am to call Bob", "remind me at 6 pm to eat")
        assert "Just tomorrow" in await robot.say("cancel tomorrow's alarm")
        assert "every day at 7 AM" in await robot.say("cancel my 7 o'clock alarm")
        assert "call Bob" in await robot.say("delete the reminder about Bob")
        await robot.say("cancel all reminders")
        assert [label for label, _ in robot.left()] == ["tea", ""]
        await robot.say("cancel all alarms")
        assert await robot.say("turn off the alarm") == "You have no alarms."
        assert robot.left() == [("tea", 180)]


async def test_changing_a_timer_to_an_absurd_length_keeps_the_old_one():
    async with desk() as robot:
        await robot.say("tea timer for 3 minutes", "change the timer to 0 seconds")
        assert "only 3 minutes left" in await robot.say("take 5 minutes off the timer")
        assert robot.left() == [("tea", 180)]
        await robot.say("change it to 4 minutes")
        robot.clock.advance(100)
        await robot.say("restart the timer")
        assert robot.left() == [("tea", 240)]


async def test_just_after_a_ring_stop_means_that_ring_and_cancels_nothing():
    async with desk() as robot:
        await robot.say("set an alarm for 10:14 every day", "rice timer for 9 minutes")
        robot.ring_after(60)
        assert await robot.say("turn off the alarm") == await robot.say("stop the timer") == ""
        assert len(robot.left()) == 2
        assert await robot.say("stop the rice timer") == 'Cancelled the timer "rice".'


@pytest.mark.parametrize(
    ("language", "timer", "snooze", "seconds"),
    [
        ("en", "tea timer for 1 minute", "snooze", 300),
        ("en", "tea timer for 1 minute", "snooze for ten minutes", 600),
        ("en", "tea timer for 1 minute", "two more minutes", 120),
        ("ja", "お茶のタイマー1分", "スヌーズ", 300),
        ("ja", "お茶のタイマー1分", "あと2分", 120),
    ],
)
async def test_a_ring_can_be_snoozed(language, timer, snooze, seconds):
    async with desk(language) as robot:
        await robot.say(timer)
        first = robot.ring_after(60)
        await robot.say(snooze)
        assert [left_s for _, left_s in robot.left()] == [seconds]
        assert robot.ring_after(seconds) == first


@pytest.mark.parametrize("ringing", ["set an alarm for 10:14", "set a timer for 1 minute"])
async def test_more_time_is_a_whole_command_while_it_still_rings(ringing):
    """Only a whole command is heard over a ring, with no wake word."""
    async with desk() as robot:
        await robot.say(ringing, "tea timer for 5 minutes", "rice timer for 9 minutes")
        robot.clock.advance(65)
        utterance = robot.dialogue.typed("ten more minutes")
        command = (await robot.mind.understand(robot.dialogue, utterance)).command
        assert command.calls[0].arguments["seconds"] == 600
        assert not command.open_ended


async def test_with_no_daemon_to_ring_it_a_timer_shows_as_due():
    async with desk() as robot:
        await robot.say("set a timer for 1 minute")
        robot.clock.advance(90)
        assert await robot.say("how long is left") == "The 1 minute timer is already due."
