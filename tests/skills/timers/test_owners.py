"""Whose an alarm, a reminder or a timer is."""

import pytest

from robot.language import Locale
from robot.skills.timers.phrases import say_entry
from tests.skills.timers.desk import desk, talk
from tests.support.desk import desk as spoken_desk
from tests.support.people import JOHN, LINDA, clip, enrol, say

ANNAS = "I'm Anna | set an alarm for 7 am | I'm Bob"
BOTH = f"{ANNAS} | set an alarm for 8 am"
TIMER = "I'm Anna | set a timer for ten minutes | I'm Bob"
DAILY = "I'm Anna | set an alarm for 7 am every day | I'm Bob"
MIKAS = "私はミカです | 朝7時にアラームをかけて | 私はケンです"
FUTARI = f"{MIKAS} | 朝8時にアラームをかけて"
SEVEN, EIGHT = "alarm 14 07:00", "alarm 14 08:00"


@pytest.mark.parametrize(
    ("lines", "said", "left"),
    [
        (f"{BOTH} | cancel my alarm", "Cancelled the alarm", SEVEN),
        (f"{BOTH} | cancel all my alarms", "Cancelled the alarm", SEVEN),
        (f"{BOTH} | cancel the alarm", "Cancelled the alarm", SEVEN),
        (f"{BOTH} | cancel Anna's alarm", "Cancelled Anna's alarm", EIGHT),
        (f"{BOTH} | cancel all alarms", "Shall I cancel Anna's", f"{SEVEN}, {EIGHT}"),
        (f"{BOTH} | change my alarm | nine", "Changed the alarm", f"{SEVEN}, alarm 14 09:00"),
        (f"{BOTH} | what alarms are set", "7 AM. That one is Anna's.", f"{SEVEN}, {EIGHT}"),
        (f"{ANNAS} | cancel my alarm", "Shall I cancel Anna's alarm", SEVEN),
        (f"{ANNAS} | cancel my alarm | yes", "Cancelled Anna's alarm", ""),
        (f"{ANNAS} | move my alarm to eight", "Shall I change Anna's alarm", SEVEN),
        (f"{ANNAS} | when is my alarm", "Do you want to hear Anna's?", SEVEN),
        (f"{ANNAS} | when is my alarm | yes", "7 AM", SEVEN),
        (f"{DAILY} | move my alarm tomorrow to eight", "Shall I change Anna's", f"{SEVEN} *"),
        (f"{TIMER} | cancel my timer", "Shall I cancel Anna's", "timer 13 13:15"),
        (f"{TIMER} | add five minutes to my timer", "Shall I change Anna's", "timer 13 13:15"),
        (f"{TIMER} | pause my timer", "Shall I change Anna's", "timer 13 13:15"),
        (f"{TIMER} | change my timer", "That one is Anna's.", "timer 13 13:15"),
        (f"{TIMER} | cancel the timer", "Cancelled Anna's", ""),
        ("set an alarm for 7 am | I'm Bob | cancel my alarm", "Cancelled the alarm", ""),
        ("I'm Anna | remind Bob to shave at 6 pm | cancel that", "Cancelled Bob's", ""),
        (f"{FUTARI} | 私のアラームを削除して", "取り消しました", SEVEN),
        (f"{FUTARI} | 私の明日のアラームを削除して", "取り消しました", SEVEN),
        (f"{MIKAS} | 私の7時のアラームを削除して", "ミカさんの明日", SEVEN),
        (f"{BOTH} | I'm Cy | cancel my alarm | Anna's", "Cancelled Anna's", EIGHT),
        (f"{FUTARI} | アラームをキャンセルして", "取り消しました", SEVEN),
        (f"{FUTARI} | ミカさんのアラームをキャンセルして", "ミカさんの", EIGHT),
        (f"{MIKAS} | アラームをキャンセルして", "ミカさんの明日", SEVEN),
        (f"{MIKAS} | 僕のアラームを8時に変えて", "ミカさんの明日", SEVEN),
        (f"{MIKAS} | 私のアラームは何時？", "ミカさんのものを読み上げますか？", SEVEN),
    ],
)
async def test_anothers_entry_is_never_taken_for_ones_own(lines, said, left):
    reply, schedule = await talk(lines)
    assert said in reply
    assert schedule == left


@pytest.mark.parametrize(
    "lines",
    [
        f"{BOTH} | when is my alarm",
        f"{BOTH} | when is my next alarm",
        f"{BOTH} | what alarms do I have",
        f"{FUTARI} | 私のアラームを教えて",
    ],
)
async def test_asking_for_ones_own_tells_no_others(lines):
    reply, _ = await talk(lines)
    assert "8" in reply
    assert "7" not in reply


BOBS = "Bob, here's your reminder: feed the cat."
KENS = "ケンさん、リマインダーです。「宿題をする」の時間です。"


@pytest.mark.parametrize(
    ("language", "request_", "ring"),
    [
        ("en", "remind Bob to feed the cat at six", BOBS),
        ("en", "remind bob in ten minutes to feed the cat", BOBS),
        ("en", "remind everyone to wash at six", "Here's your reminder: everyone, wash."),
        ("en", "remind me to call Bob at six", "Mika, here's your reminder: call Bob."),
        ("ja", "ケンに6時に宿題をするように言って", KENS),
        ("ja", "6時にケンくんに宿題をするようにリマインドして", KENS),
        ("ja", "10分後にケンに宿題をするように伝えて", KENS),
        ("ja", "6時にケンさんに電話するようにリマインドして", "Mikaさん、"),
        ("ja", "6時にパンにバターを塗るようにリマインドして", "Mikaさん、"),
        ("ja", "明日に6時に宿題をするようにリマインドして", "Mikaさん、"),
    ],
)
async def test_a_reminder_rings_for_whom_it_was_set(language, request_, ring):
    async with desk() as robot:
        await robot.hear("I'm Mika")
        await robot.hear(request_)
        (entry,) = robot.schedule.read()
    assert say_entry(Locale(language), "ring", entry, entry.due.date()).startswith(ring)


async def test_a_guest_is_asked_before_cancelling_a_members_alarm():
    async with spoken_desk(loudspeaker=False) as home:
        enrol(home.robot.services, "John", JOHN)
        await say(home, "Set an alarm for 7 am", clip(JOHN))
        turn = await say(home, "Cancel my alarm", clip(LINDA))
        assert turn.reply.startswith("Shall I cancel John's alarm")
        turn = await say(home, "Cancel my alarm", clip(JOHN))
        assert turn.reply.startswith("Cancelled the alarm")
