"""What is set is what was said; what is cancelled is what was named; and both can be undone."""

from dataclasses import replace

import pytest

from robot.core.answers import Call
from robot.core.services import Asker
from tests.skills.timers.desk import desk, schedule_of, talk

WEEKDAY_ALARM = "set an alarm for every weekday at seven"
WEEKDAY_ALARM_JA = "平日の7時にアラームをセットして"
PILLS = "remind me every day at nine pm to take my pills"


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("set a timer for 1½ hours", 5400),
        ("timer for 1 ½ hours", 5400),
        ("timer for 1-1/2 hours", 5400),
        ("timer for 2 and a 1/2 minutes", 150),
        ("timer for ¾ of an hour", 2700),
        ("timer for 1⅓ hours", 4800),
        ("1½時間のタイマー", 5400),
        ("set a timer for like twenty minutes", 1200),
        ("set a timer for maybe five minutes", 300),
        ("set like a five minute timer", 300),
        ("だいたい10分のタイマー", 600),
        ("もう一つ10分のタイマーかけて", 600),
        ("とりあえず5分タイマー", 300),
    ],
)
def test_a_length_is_read_whole_and_a_filler_is_no_label(understood, text, seconds):
    assert understood(text) == [("set_timer", {"seconds": seconds})]


@pytest.mark.parametrize(
    "text",
    [
        "set a timer for just under an hour",
        "set a timer for 11/2 hours",
        "set a recurring timer for ten minutes",
        "set a recurring alarm for tomorrow at seven",
        "set an alarm for every day at 8 for not weekends",
        "remind me every day at 8 to take my pills except on holidays",
        "remind me every two hours until six to stretch",
        "remind me every two hours to stretch during the day",
        "set a timer for 5 minutes that starts as soon as that ends",
        "set a timer for ten minutes and turn off the lights",
        "毎日8時に祝日以外は薬をリマインドして",
        "2、3分のタイマーかけて",
        "二、三分のタイマーかけて",
        "5分から10分のタイマー",
    ],
)
def test_a_word_that_was_not_read_blocks_the_request(understood, text):
    assert understood(text) is None


@pytest.mark.parametrize(
    ("now", "lines", "said", "left"),
    [
        ("14 00:20", "set an alarm for seven tomorrow morning", "today", "alarm 14 07:00"),
        ("14 00:20", "明日の朝8時にアラーム", "今日", "alarm 14 08:00"),
        ("14 00:20", "remind me tomorrow at 6 pm to eat", "tomorrow", "reminder eat 15 18:00"),
        ("14 00:20", f"{WEEKDAY_ALARM} | cancel tomorrow's alarm", "today", "alarm 15 07:00 *"),
        ("13 13:05", "wake me next Thursday at 6", "January 21", "alarm 21 06:00"),
        ("13 13:05", "wake me next Monday at 6", "January 18", "alarm 18 06:00"),
        ("17 13:05", "wake me next Monday at 6", "January 25", "alarm 25 06:00"),
        ("13 13:05", "wake me this Thursday at 6", "tomorrow", "alarm 14 06:00"),
        ("13 13:05", "次の木曜の6時に起こして", "1月14日", "alarm 14 06:00"),
        ("13 13:05", "金曜の25時にアラームをセットして", "土曜日", "alarm 16 01:00"),
        ("13 13:05", "set a recurring alarm for 6:15 am", "which days", ""),
        ("13 13:05", "set a recurring alarm for 6 am | weekdays", "weekday", "alarm 14 06:00 *"),
        ("13 13:05", "set a recurring alarm for Friday at 7 pm", "every", "alarm 15 19:00 *"),
        ("13 13:05", "朝7時に繰り返しのアラームをかけて | 金曜日", "毎週", "alarm 15 07:00 *"),
        ("13 13:05", "remind me to eat | wake me at six or at seven", "", ""),
        ("13 13:05", "remind me at five | set an alarm for six or seven", "", ""),
        ("13 13:05", "set a weekday alarm for 7", "every weekday", "alarm 14 07:00 *"),
        ("13 13:05", "remind me to eat | wake me at six", "Alarm set", "alarm 14 06:00"),
    ],
)
async def test_an_alarm_is_set_for_when_it_was_asked(now, lines, said, left):
    reply, schedule = await talk(lines, f"2027-01-{now}")
    assert said in reply
    assert schedule == left


async def test_a_repeat_keeps_its_name_on_the_eve_of_a_clock_change():
    daily = "set an alarm for 2:30 am every day"
    assert (await talk(daily, "2027-03-13 20:00"))[0] == "Alarm set, every day at 2:30 AM."
    assert (await talk("cancel the 2:30 alarm", "2027-03-13 20:00"))[1] == ""


@pytest.mark.parametrize(
    ("lines", "said", "left"),
    [
        (f"{PILLS} | cancel tonight's reminder", "Just today", "reminder take my pills 14 21:00 *"),
        (f"{PILLS} | skip tonight's reminder | undo", "back", "reminder take my pills 13 21:00 *"),
        (
            "毎晩9時に薬をリマインドして | 今夜のリマインダーを消して",
            "今日だけ",
            "reminder 薬 14 21:00 *",
        ),
        (f"{PILLS} | cancel tonight's pills reminder", "Just", "reminder take my pills 14 21:00 *"),
        (f"{WEEKDAY_ALARM} | cancel my next alarm", "Just tomorrow", "alarm 15 07:00 *"),
        (f"{WEEKDAY_ALARM} | turn off the alarm just for tomorrow", "Just", "alarm 15 07:00 *"),
        (f"{WEEKDAY_ALARM} | cancel Thursday's alarm", "Just tomorrow", "alarm 15 07:00 *"),
        (
            f"{WEEKDAY_ALARM} | skip Friday's alarm | list my alarms",
            "won't ring on Friday",
            "alarm 14 07:00 *",
        ),
        (f"{WEEKDAY_ALARM} | cancel Saturday's alarm", "can't find", "alarm 14 07:00 *"),
        (f"{WEEKDAY_ALARM_JA} | 明日はアラーム鳴らさないで", "明日だけ", "alarm 15 07:00 *"),
        (f"{WEEKDAY_ALARM_JA} | 次のアラームを消して", "明日だけ", "alarm 15 07:00 *"),
        (
            f"{WEEKDAY_ALARM} | wake me at 8 | cancel all alarms for tomorrow",
            "8 AM",
            "alarm 15 07:00 *",
        ),
        ("wake me every Friday at 7 | cancel this Friday's alarm", "Just", "alarm 22 07:00 *"),
        ("wake me every Friday at 7 | cancel Friday's alarm", "Shall I", "alarm 15 07:00 *"),
        ("wake me every day at 7 | cancel my weekend alarm", "Shall I", "alarm 14 07:00 *"),
        (f"{WEEKDAY_ALARM} | stop the alarm", "Nothing is ringing", "alarm 14 07:00 *"),
        (f"{WEEKDAY_ALARM} | stop the alarm | no", "", "alarm 14 07:00 *"),
        (f"{WEEKDAY_ALARM} | stop the alarm | yes", "Cancelled the alarm every weekday", ""),
        (f"{WEEKDAY_ALARM_JA} | アラーム止めて", "取り消しますか", "alarm 14 07:00 *"),
        (
            "remind me at 5 to call Tom | cancel the reminder to call Mom",
            "Shall I",
            "reminder call Tom 13 17:00",
        ),
        (
            "remind me in 2 hours to eat | 5 minute timer | cancel all timers",
            "5 minute",
            "reminder eat 13 15:05",
        ),
        (
            "2時間後に薬をリマインドして | タイマー5分 | タイマー全部消して",
            "5分",
            "reminder 薬 13 15:05",
        ),
        ("tea timer for 5 minutes | cancel my reminder", "no reminders", "timer tea 13 13:10"),
        ("パスタのタイマー5分 | パスタ以外のタイマーを全部消して", "", "timer パスタ 13 13:10"),
        ("5 minute timer | wake me at 7 | cancel it", "Cancelled the alarm", "timer 13 13:10"),
        ("5 minute timer | how long is left | never mind, cancel that", "Cancelled", ""),
        ("5 minute timer | add 2 minutes | cancel that", "5 minutes left", "timer 13 13:10"),
        ("5 minute timer | set an alarm | cancel that", "", "timer 13 13:10"),
        ("5 minute timer | look left | cancel", "", "timer 13 13:10"),
        ("タイマー10分 | キャンセル", "取り消しました", ""),
        ("5 minute timer | undo", "Cancelled the 5 minute timer", ""),
        ("5 minute timer | change it to 9 minutes | undo", "5 minutes left", "timer 13 13:10"),
        (f"{WEEKDAY_ALARM} | cancel all alarms | undo", "Brought back", "alarm 14 07:00 *"),
        ("volume 30 | volume 60 | undo | what's the volume", "30 percent", ""),
    ],
)
async def test_cancelling_takes_what_was_named_and_no_more(lines, said, left):
    reply, schedule = await talk(lines)
    assert said in reply
    assert schedule == left


@pytest.mark.parametrize(("later_s", "said"), [(20, "40 seconds left"), (90, "already due")])
async def test_a_cancelled_timer_comes_back_with_its_first_due_time(later_s, said):
    async with desk() as robot:
        await robot.hear("set a timer for one minute")
        await robot.hear("cancel the timer")
        robot.clock.advance(later_s)
        assert said in (await robot.hear("undo")).reply
        assert schedule_of(robot) == "timer 13 13:06"


async def test_stop_the_alarm_leaves_the_repeat_while_anything_rings():
    async with desk() as robot:
        await robot.hear("set an alarm for 1:06 pm every day")
        robot.clock.advance(65)
        assert (await robot.hear("cancel the alarm")).reply == ""
        assert schedule_of(robot) == "alarm 13 13:06 *"


async def test_however_many_are_cancelled_each_is_named():
    labels = {f"job {number} {'x' * 150}" for number in range(15)}
    async with desk() as robot:
        for label in labels:
            robot.schedule.add_timer(60, label)
        reply = (await robot.hear("cancel all timers")).reply
        left = {entry.label for entry in robot.schedule.read()}
    assert {label for label in labels if label in reply} == labels - left != set()
    assert f"{len(left)} more are still set" in reply


@pytest.mark.parametrize("how", ["by_model", "overheard"])
@pytest.mark.parametrize(
    ("arguments", "again", "asks"),
    [
        ({"ids": [1]}, False, True),
        ({"ids": [2, 3]}, False, True),
        ({"ids": [2]}, True, True),
        ({"label": "tee shirt"}, False, True),
        ({"ids": [2]}, False, False),
        ({"ids": [1], "day": "tomorrow"}, False, False),
    ],
)
async def test_a_model_or_a_television_needs_a_yes_to_take_much(how, arguments, again, asks):
    async with desk() as robot:
        for line in (WEEKDAY_ALARM, "5 minute timer", "tea shirt timer for 9 minutes"):
            await robot.hear(line)
        before = schedule_of(robot)
        services = robot.dialogue.services_at(robot.clock.now(), again=again)
        services[Asker] = replace(services[Asker], **{how: True})
        outcome = await robot.executor.run(Call("cancel_timers", arguments), services)
        assert outcome.needs_yes == asks == (schedule_of(robot) == before)
        assert asks or outcome.answer.must_say
