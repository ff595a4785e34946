"""Corrections, follow-ups, pausing and moving. It is Wednesday the 13th, at 13:05."""

import pytest

from robot.core.answers import Call
from robot.skills.timers.panel import PANEL
from tests.skills.timers.desk import desk, schedule_of, talk

WEEKDAYS = "wake me at seven on weekdays"
TWO = "tea timer for 3 minutes | egg timer for 5 minutes"
TWO_JA = "お茶のタイマー3分 | 卵のタイマー5分"
BINS = "remind me every other Tuesday at 8 to do the bins"


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ("timer for fifteen minutes | no, I said fifty", "timer 13 13:55"),
        ("timer for fifteen minutes | fifty, not fifteen | undo", "timer 13 13:20"),
        ("timer for 2 hours | make that three", "timer 13 16:05"),
        ("timer for 15 minutes | what time is it | no, fifty", "timer 13 13:20"),
        ("timer for 15 minutes | add five minutes | no, ten", "timer 13 13:30"),
        ("timer for 3 minutes | actually make it five | never mind, cancel that", ""),
        ("timer for 5 minutes | make a timer for 9 minutes", "timer 13 13:10, timer 13 13:14"),
        ("timer for 5 minutes | and another for ten", "timer 13 13:10, timer 13 13:15"),
        ("set a timer | um, about five", "timer 13 13:10"),
        ("set a timer for ten, no, twelve minutes", "timer 13 13:17"),
        ("5 minute timer | timer for 2 minutes, make it 3", "timer 13 13:08, timer 13 13:10"),
        (
            "8 minutes for the pasta and 12 for the rice",
            "timer pasta 13 13:13, timer rice 13 13:17",
        ),
        ("the pasta takes ten minutes, so set a timer", "timer 13 13:15"),
        (f"{TWO} | cancel the egg one", "timer tea 13 13:08"),
        (f"{TWO} | cancel the tea timer | no, the egg one", "timer tea 13 13:08"),
        (f"{TWO} | rename the tea timer to mint", "timer mint 13 13:08, timer egg 13 13:10"),
        (f"{TWO} | change the timer to 9 | the egg one", "timer tea 13 13:08, timer egg 13 13:14"),
        ("タイマー15分 | 違う、50分", "timer 13 13:55"),
        ("タイマー15分 | 違う、50分 | 今のなし", "timer 13 13:20"),
        ("タイマー15分 | タイマーの名前を洗濯に変えて", "timer 洗濯 13 13:20"),
        ("タイマーを5分にして | もう一個、10分で", "timer 13 13:10, timer 13 13:15"),
        ("5分、いや7分のタイマー", "timer 13 13:12"),
        ("パスタ8分とソース12分のタイマーをかけて", "timer パスタ 13 13:13, timer ソース 13 13:17"),
        (f"{TWO_JA} | お茶のタイマー消して | 違う、卵の方", "timer お茶 13 13:08"),
        ("remind me to ring Gran at 9 pm London time", "reminder ring Gran 13 16:00"),
        ("ロンドン時間の夜9時に起こして", "alarm 13 16:00"),
        ("remind me at 5 to eat and at 7 to go", "reminder eat 13 17:00, reminder go 13 19:00"),
        ("remind me to eat at 5 and to go at 7", "reminder eat 13 17:00, reminder go 13 19:00"),
        ("wake me at half six", "alarm 14 06:30"),
        ("wake me at six, no, seven", "alarm 14 07:00"),
        ("wake me at seven | make that eleven", "alarm 14 11:00"),
        ("wake me at seven | no, in the evening", "alarm 13 19:00"),
        ("wake me at seven | no, on Friday", "alarm 15 07:00"),
        ("alarm at 11:30 pm | push my alarm back by an hour", "alarm 14 00:30"),
        ("wake me at six and at seven", "alarm 14 06:00, alarm 14 07:00"),
        ("alarm at 9 and 1 pm tomorrow", "alarm 14 09:00, alarm 14 13:00"),
        ("wake me at six and at 7:99", ""),
        ("remind me in ten minutes to eat | no, at five", "reminder eat 13 17:00"),
        ("remind me tomorrow at 8 to eat | make that three", "reminder eat 14 15:00"),
        ("remind me at 5 to eat | change the reminder to say cook", "reminder cook 13 17:00"),
        (f"{WEEKDAYS} | change my alarm to seven thirty", "alarm 14 07:30 *"),
        (f"{WEEKDAYS} | change my alarm to 8 | undo", "alarm 14 07:00 *"),
        (f"{WEEKDAYS} | change my alarm to 8 | cancel that", "alarm 14 08:00 *"),
        (f"{WEEKDAYS} | skip tomorrow's alarm | change my alarm to 8", "alarm 15 08:00 *"),
        (f"{WEEKDAYS} | move tomorrow's alarm to 8", "alarm 14 08:00, alarm 15 07:00 *"),
        (f"{WEEKDAYS} | move my alarm to Saturday", "alarm 14 07:00 *"),
        (f"{WEEKDAYS} | move my alarm to Saturday | yes", "alarm 16 07:00"),
        (f"{WEEKDAYS} | except Thursday", "alarm 15 07:00 *"),
        (
            f"{BINS} | skip the next reminder | move the reminder to 7",
            "reminder do the bins 02 07:00 *",
        ),
        (f"{BINS} | move the bins reminder to Monday", "reminder do the bins 18 08:00 *"),
        ("6時、いや7時に起こして | やっぱり6時半", "alarm 14 06:30"),
        ("明日の6時と7時に起こして", "alarm 14 06:00, alarm 14 07:00"),
        ("平日の7時に起こして | アラームを7時半に変えて", "alarm 14 07:30 *"),
    ],
)
async def test_what_is_left_is_what_was_meant(lines, left):
    assert (await talk(lines))[1] == left


@pytest.mark.parametrize(
    ("lines", "said", "due"),
    [
        (
            "wake me at 7 every day except Thursday",
            "Wednesday, Friday, Saturday and",
            "01-15 07:00",
        ),
        (BINS, "every other Tuesday at 8 AM", "01-19 08:00"),
        ("wake me every other week at 8 | Saturday", "every other Saturday", "01-16 08:00"),
        ("wake me every month at 9 | the 31st", "In a shorter month", "01-31 09:00"),
        ("wake me on the last day of every month at 9", "last day of every", "01-31 09:00"),
        ("wake me on the last Friday of the month at 9", "last Friday of every", "01-29 09:00"),
        ("wake me every year on May 12th at 9", "every year on the 12th of May", "05-12 09:00"),
        ("remind me to stretch every two hours", "day and night", "01-13 15:05"),
        ("第2水曜の8時に資源ゴミをリマインドして", "毎月第2水曜日の8時", "02-10 08:00"),
        ("隔週火曜の8時にビン出しをリマインドして", "隔週火曜日", "01-19 08:00"),
        ("毎月末の9時に家賃をリマインドして", "毎月末日", "01-31 09:00"),
        ("土日以外の7時にアラーム", "平日の7時", "01-14 07:00"),
        ("2時間おきにストレッチをリマインドして", "2時間ごと", "01-13 15:05"),
        ("remind me tomorrow at 3 to pay | what's on tomorrow", "pay", "01-14 15:00"),
        ("明日の3時に家賃をリマインドして | 今日の予定は？", "ありません", "01-14 15:00"),
    ],
)
async def test_a_repeat_is_named_and_first_falls_on_the_right_day(lines, said, due):
    async with desk(language="en" if lines.isascii() else "ja") as robot:
        replies = [(await robot.hear(line)).reply for line in lines.split(" | ")]
        assert said in replies[-1]
        assert [f"{entry.due:%m-%d %H:%M}" for entry in robot.schedule.read()] == [due]


@pytest.mark.parametrize(
    ("language", "start", "pause", "resume"),
    [
        ("en", "10 minute timer", "pause the timer", "start the timer"),
        ("ja", "タイマー10分", "一時停止", "タイマーを再開して"),
    ],
)
async def test_a_paused_timer_keeps_its_time_until_it_is_resumed(language, start, pause, resume):
    async with desk(language=language) as robot:
        await robot.hear(start)
        robot.clock.advance(60)
        await robot.hear(pause)
        robot.clock.advance(3600)
        (shown,) = PANEL.view(robot.dialogue.services_at(robot.clock.now()))["set"]
        assert (shown["left_s"], shown["paused"]) == (540, True)
        await robot.hear(resume)
        assert schedule_of(robot) == "timer 13 14:15"


@pytest.mark.parametrize(
    "arguments",
    [
        {"every": "1 minute"},
        {"every": "blue moon"},
        {"every": "7 days", "repeat": ["monday"]},
        {"every": "month", "nth": [32]},
        {"every": "month", "nth": [6], "repeat": ["monday"]},
    ],
)
async def test_a_repeat_that_cannot_be_is_refused(arguments):
    async with desk() as robot:
        services = robot.dialogue.services_at(robot.clock.now())
        outcome = await robot.executor.run(
            Call("set_reminder", {"time": "8:00"} | arguments), services
        )
        assert "can't repeat it like that" in str(outcome)
        assert schedule_of(robot) == ""


async def test_a_model_needs_a_yes_to_rework_a_repeat():
    async with desk() as robot:
        await robot.hear(WEEKDAYS)
        services = robot.dialogue.services_at(robot.clock.now(), by_model=True)
        call = Call("set_reminder", {"time": "9:00", "repeat": ["sunday"], "id": 1})
        assert (await robot.executor.run(call, services)).needs_yes
        assert schedule_of(robot) == "alarm 14 07:00 *"
