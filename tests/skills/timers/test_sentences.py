"""Each way of saying a thing gives the same call. Alternatives are parted by " | "."""

from datetime import UTC, datetime

import pytest

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday"]
DAILY = [*WEEKDAYS, "saturday", "sunday"]


def each(*cases):
    rows = [(text, arguments) for texts, arguments in cases for text in texts.split(" | ")]
    return pytest.mark.parametrize(("text", "arguments"), rows, ids=[text for text, _ in rows])


@each(
    ("set a timer for five minutes | Set a 5-minute timer. | Timer, 5 mins.", {"seconds": 300}),
    ("set a timer for, um, 5 minutes | set a time for five minutes | timer 5m", {"seconds": 300}),
    ("i need a 5 minute timer | give me a five minute countdown", {"seconds": 300}),
    (
        "tell me when 5 minutes are up | wake me in ５ minutes | remind me in 5 min",
        {"seconds": 300},
    ),
    ("set an alarm for five minutes from now | sat a timer four five minutes", {"seconds": 300}),
    (
        "5分のタイマー | タイマー５分 | 五 分 の タイマー を セット し て | ごふんのたいまー",
        {"seconds": 300},
    ),
    (
        "5分立ったら教えて。 | ごふんごにおしえて | 五分計って | 5分後に起こして",
        {"seconds": 300},
    ),
    (
        "set a timer for 2 minutes while I brush | I'm brushing, so set a timer for 2 minutes",
        {"seconds": 120},
    ),
    ("start a timer for my 2 minute plank | set a timer for 2 mintues", {"seconds": 120}),
    ("set a timer for 2 minutes and tell me when it's done", {"seconds": 120}),
    ("set a new timer for 2 minutes | Hey Jarvis、2分のタイマーをかけて", {"seconds": 120}),
    ("set a time of for two minutes | said a time of for 2 minutes", {"seconds": 120}),
    ("set a timer for to minutes | timer for a couple of minutes", {"seconds": 120}),
    ("timer for an hour and a half | timer for 1.5 hours | 1h30m timer", {"seconds": 5400}),
    (
        "timer for one and a half hours | timer for an hour thirty | 1時間半のタイマー",
        {"seconds": 5400},
    ),
    ("timer for three quarters of an hour | forty-five minute timer", {"seconds": 2700}),
    (
        "set a pasta timer for 8 minutes | 8 minute timer for the pasta",
        {"seconds": 480, "label": "pasta"},
    ),
    (
        "remind me in an hour to call Bob | remind me to call Bob in 1 hour",
        {"seconds": 3600, "label": "call Bob", "reminder": True},
    ),
    ("たまご十分のタイマー | たまごのタイマーを10分でかけて", {"seconds": 600, "label": "たまご"}),
    (
        "二 十 分 後 に 薬 を 飲む よう に リマインド し て",
        {"seconds": 1200, "label": "薬を飲む", "reminder": True},
    ),
)
def test_timer(understood, text, arguments):
    assert understood(text) == [("set_timer", arguments)]


@each(
    ("Set an alarm for 7 a.m. | set an alarm for seven a m | Weak me up at 7.", {"time": "07:00"}),
    ("alarm 07:00 | 7時に起こして | しちじにおこして | 目覚ましを七時にかけて", {"time": "07:00"}),
    ("Set an alarm for 7.30 p.m. | alarm at seven thirty | alarm for 730", {"time": "19:30"}),
    (
        "set an alarm for half past seven tonight | 夜7時半にアラーム | １９：３０にアラーム",
        {"time": "19:30"},
    ),
    ("wake me at quarter to seven | 7時15分前に起こして", {"time": "06:45"}),
    (
        "alarm at noon | alarm at 12 pm | alarm at twelve | 正午にアラーム | 昼の12時にアラーム",
        {"time": "12:00"},
    ),
    (
        "alarm at midnight | alarm at 12 am | alarm at 12 tonight | 今夜12時にアラーム",
        {"time": "00:00"},
    ),
    (
        "set an alarm for seven oh five tomorrow | 明日の7時5分にアラーム",
        {"time": "07:05", "day": "tomorrow"},
    ),
    (
        "set an alarm for friday night at one | 金曜の夜1時にアラーム",
        {"time": "01:00", "day": "saturday"},
    ),
    (
        "wake me next wednesday at 6 | 来週の水曜日の6時に起こして",
        {"time": "06:00", "day": "2026-07-15"},
    ),
    ("wake me on May 12th at 6 | 5月12日の6時に起こして", {"time": "06:00", "day": "2027-05-12"}),
    ("wake me on the first at 6 | 1日の6時に起こして", {"time": "06:00", "day": "2026-08-01"}),
    (
        "wake me every weekday at seven | 平日は毎朝7時に起こして",
        {"time": "07:00", "repeat": WEEKDAYS},
    ),
    ("set a daily alarm for 7 | 毎朝七時に起こして", {"time": "07:00", "repeat": DAILY}),
    ("毎週金曜日の7時に起こして", {"time": "07:00", "repeat": ["friday"]}),
    ("毎週月火水木金の7時に起こして", {"time": "07:00", "repeat": WEEKDAYS}),
    ("wake me every morning at seven", {"time": "07:00", "repeat": DAILY}),
    (
        "alarm on mondays and tuesdays at 8 | 毎週月曜と火曜の8時にアラーム",
        {"time": "08:00", "repeat": WEEKDAYS[:2]},
    ),
    (
        "remind me at 5 to call Bob | Remind me to call Bob at 5pm, please.",
        {"time": "17:00", "label": "call Bob"},
    ),
    (
        "remind me tomorrow to call Bob at 3",
        {"time": "15:00", "label": "call Bob", "day": "tomorrow"},
    ),
    (
        "remind me at 5 to book a table for tomorrow",
        {"time": "17:00", "label": "book a table for tomorrow"},
    ),
    ("remind me at 5 to meet Bob at 6", {"time": "17:00", "label": "meet Bob at 6"}),
    ("remind me to turn off the alarm at 10 pm", {"time": "22:00", "label": "turn off the alarm"}),
    ("毎晩10時に薬を飲むように言って", {"time": "22:00", "label": "薬を飲む", "repeat": DAILY}),
    ("「牛乳を買う」と18時にリマインドして", {"time": "18:00", "label": "牛乳を買う"}),
)
def test_alarm_or_reminder(understood, text, arguments):
    assert understood(text) == [("set_reminder", arguments)]


def test_after_midnight_tomorrow_morning_is_the_coming_one_for_a_sleeper(understood):
    late = datetime(2026, 7, 8, 1, tzinfo=UTC)
    assert understood("wake me tomorrow at 7", late) == [("set_reminder", {"time": "07:00"})]


@each(
    ("don't set a timer for 5 minutes | my timer broke 5 minutes ago | five minutes", None),
    ("write a python timer for 5 seconds | how do I set a timer for 5 minutes", None),
    ("turn off the lights in 5 minutes | set a timer for 5 minutes to start in an hour", None),
    (
        "タイマーをセットしないで | タイマーをかけるな | 10分後に電気を消して",
        None,
    ),
    ("remind me of the capital of France | don't remind me to call Bob", None),
    ("remind me to buy milk when I get to the shop", None),
    ("7時に起こさないで | 明日の7時に天気を教えて", None),
    ("I set an alarm for seven yesterday | did I set a timer for five minutes", None),
    ("I need to see how the 5 minute timer is | I need 2 minutes cut from my timer", None),
    ("give me a 2 minute warning on the timer", None),
    ("I want the 5 minute timer gone | I need to clear the 5 minute egg timer today", None),
    ("Mum set a timer for five minutes | I need to buy a 60 minute timer", None),
    ("set a timer for 5 minutes less than that | the timer ran for ten minutes", None),
    (
        "pause the music | delete the blue one | no, fifty | and another for ten | call it a day",
        None,
    ),
    ("違う、50分 | 音楽を一時停止して | 赤いやつを消して", None),
)
def test_talk_that_only_sounds_like_a_request_is_left_alone(understood, text, arguments):
    assert understood(text) is arguments
