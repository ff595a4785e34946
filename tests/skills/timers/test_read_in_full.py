"""Statements, spans, short weekdays, other clocks and whole labels."""

import pytest

from tests.skills.timers.desk import talk

DAILY = "wake me every day at 7"
DAILY_JA = "毎日7時に起こして"
TWO_ALIKE = "timer 10 minutes | timer 10 minutes | cancel the timer"


@pytest.mark.parametrize(
    "text",
    [
        "my alarm's set for 6:30",
        "the timer is set for ten minutes",
        "the oven timer is on for 20 minutes",
        "remind me every hour from 9 to 5 to stand up",
        "wake me Mon-Wed and Fri at 7",
        "set an alarm for 9 am EST",
        "wake me tomorrow at 7 London time",
        "明日ロンドン時間の7時に起こして",
    ],
)
async def test_a_statement_or_a_half_read_request_sets_nothing(text):
    assert (await talk(text))[1] == ""


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("set an alarm for Mon Wed Fri at 7", "mon wed fri"),
        ("wake me Mon-Thu at 7", "mon tue wed thu"),
        ("月水金の朝7時に起こして", "mon wed fri"),
        ("月・水・金の7時にアラーム", "mon wed fri"),
        ("火木の6時半に起こして", "tue thu"),
        ("月〜木の7時に起こして", "mon tue wed thu"),
    ],
)
def test_short_weekdays_repeat(understood, text, days):
    ((_, arguments),) = understood(text)
    assert [day[:3] for day in arguments["repeat"]] == days.split()


@pytest.mark.parametrize(
    ("lines", "reply", "left"),  # said on Wednesday the 13th, at 13:05 in New York
    [
        ("wake me at 7 London time", "", "alarm 14 02:00"),
        ("set an alarm for 9 am UTC", "", "alarm 14 04:00"),
        ("ロンドン時間の7時に起こして", "", "alarm 14 02:00"),
        ("明日の19時にピアノをリマインドして", "", "reminder ピアノ 14 19:00"),
        ("明日の19時に飲みものをリマインドして", "", "reminder 飲みもの 14 19:00"),
        ("明日の19時に薬を飲むのをリマインドして", "", "reminder 薬を飲む 14 19:00"),
        ("来月の20日の9時に振込をリマインドして", "2月20日", "reminder 振込 20 09:00"),
        ("set a timer for 20 minutes not 30", "", "timer 13 13:25"),
        ("timer 30 minutes | set a timer for 20 minutes not 30", "", "timer 13 13:25"),
        (TWO_ALIKE, "or the second", "timer 13 13:15, timer 13 13:15"),
        (f"{TWO_ALIKE} | the second", "", "timer 13 13:15"),
        (f"{DAILY} | no alarm tomorrow | yes", "", "alarm 15 07:00 *"),
        (f"{DAILY} | skip tomorrow", "shall I skip", "alarm 14 07:00 *"),
        (f"{DAILY_JA} | 明日だけ8時にして", "", "alarm 14 08:00, alarm 15 07:00 *"),
        ("5分のタイマー | ちょっと止めといて", "一時停止", "timer 13 13:10"),
        ("timer 5 minutes | pause it | resume them", "Resumed", "timer 13 13:10"),
        (
            "8 minutes for the pasta and 12 for the sauce | add 2 minutes to the sauce"
            " | no, the pasta one",
            '"pasta" has 10 minutes',
            "timer pasta 13 13:15, timer sauce 13 13:17",
        ),
    ],
)
async def test_the_whole_request_is_followed(lines, reply, left):
    said, schedule = await talk(lines)
    assert reply in said
    assert schedule == left
