"""Days that are named in full or not at all, what "cancel" may take, and everyday wordings."""

import pytest

from tests.skills.timers.desk import desk, schedule_of, talk

TEA = "set a tea timer for 4 minutes"
PILLS = "remind me at 6 pm to take my pills"
PAUSED = "10 minute timer | pause the timer"
PAUSED_JA = "10分のタイマー | タイマーちょっと一時停止して"
SEVEN_JA = "明日の朝7時にアラームをかけて"


@pytest.mark.parametrize(
    ("text", "day"),  # said on Wednesday 8 July
    [
        ("再来週の月曜の10時にアラーム", "07-20"),
        ("再来週の月曜の10時に会議をリマインドして", "07-20"),
        ("しあさっての8時にアラーム", "07-11"),
        ("明々後日の9時に起こして", "07-11"),
        ("やのあさっての9時にアラーム", "07-12"),
        ("週明けの7時にアラーム", "07-13"),
        ("remind me to call Bob two weeks on Friday at 9", "07-24"),
        ("wake me a week tomorrow at 7", "07-16"),
        ("wake me on Friday week at 7", "07-17"),
        ("wake me the Friday after next at 7", "07-17"),
        ("wake me on Monday the week after next at 7", "07-20"),
    ],
)
def test_the_whole_of_a_day_is_read(understood, text, day):
    ((_, arguments),) = understood(text)
    assert arguments["day"] == f"2026-{day}"


@pytest.mark.parametrize(
    ("lines", "reply", "left"),  # said on Wednesday the 13th, at 13:05
    [
        ("給料日の9時にアラーム", "何月何日", ""),
        ("父の誕生日の9時にアラーム | 20日", "", "alarm 20 09:00"),
        ("給料日の9時に家賃をリマインドして | 25日です", "", "reminder 家賃 25 09:00"),
        ("家賃を給料日の9時にリマインドして | 25日", "", "reminder 家賃 25 09:00"),
        ("給料日の9時にリマインドして", "何月何日", ""),
        ("明日の9時にリマインドして | しあさっての天気は", "", ""),
        ("翌週の月曜の10時にアラーム", "何月何日", ""),
        ("アラームを運動会の朝6時に合わせて", "", ""),
        ("remind me to pay the rent on payday at 9", "Which day", ""),
        ("remind me to call Bob six weeks on Friday at 9", "Which day", ""),
        ("wake me at 7 on Dad's birthday | the 20th", "", "alarm 20 07:00"),
        ("明日の9時にリマインドして | しあさってのアラームを消して", "見つかりません", ""),
        ("明日の9時にリマインドして | だってそのアラームを消して", "", ""),
        ("明日の9時にリマインドして | 薬を飲むことです", "", "reminder 薬を飲む 14 09:00"),
        (f"{PILLS} | cancel the 6 pm alarm", "Shall I", "reminder take my pills 13 18:00"),
        (f"{PILLS} | cancel the pills alarm", "Cancelled", ""),
        ("set a timer | cancel it", "leave it", ""),
        (f"{TEA} | what time is it | cancel it", "Cancelled", ""),
        (f"{TEA} | cancel it | cancel it", "nothing to cancel", ""),
        ("what time is it | cancel it", "nothing to cancel", ""),
        ("add milk to the shopping list | cancel it", "milk", ""),
        ("買い物リストにプリンを追加して | 今の取り消し", "プリン", ""),
        ("If I set a timer for ten minutes, would that be long enough for rice?", "", ""),
        ("modify timer to 14 minutes", "", ""),
        ("should I set a timer for ten minutes", "", ""),
        ("set a timer for ten minutes, would that be enough?", "", ""),
        ("10分のタイマーをかけたら足りるかな", "", ""),
    ],
)
async def test_nothing_is_set_or_taken_in_doubt(lines, reply, left):
    said, schedule = await talk(lines)
    assert reply in said
    assert schedule == left


async def test_cancel_it_reaches_past_other_talk_only_for_what_was_set():
    async with desk() as robot:

        async def after_other_talk(request):
            for line in (request, "what time is it", "cancel it"):
                robot.clock.advance(10)
                reply = (await robot.hear(line)).reply
            return reply

        assert "Cancelled" in await after_other_talk(TEA)
        assert schedule_of(robot) == ""
        assert "Shall I undo it?" in await after_other_talk("add milk to the shopping list")


@pytest.mark.parametrize(
    ("lines", "reply", "left"),
    [
        (
            "I need 20 minutes for the potatoes and 6 for the peas",
            "",
            "timer peas 13 13:11, timer potatoes 13 13:25",
        ),
        (f"{TEA} | how long has the tea got left?", "4 minutes", "timer tea 13 13:09"),
        (f"{TEA} | we don't need the tea timer any more", "Cancelled", ""),
        (f"{PILLS} | no need to remind me about the pills", "Cancelled", ""),
        (f"{PILLS} | never mind, I've just done it, cancel that", "Cancelled", ""),
        ("wake me at 7 tomorrow | don't wake me tomorrow", "Cancelled", ""),
        ("10 minute timer | and one for 25 as well", "", "timer 13 13:15, timer 13 13:30"),
        (f"{PAUSED} | start it again from where it was", "Resumed", "timer 13 13:15"),
        ("120 minute timer | sorry, I meant seconds", "", "timer 13 13:07"),
        ("timer for 20 seconds | minutes, not seconds", "", "timer 13 13:25"),
        ("wake me at 7 tomorrow | better make it quarter to seven", "", "alarm 14 06:45"),
        ("give me a nudge at 3:40 this afternoon to go", "", "reminder go 13 15:40"),
        ("remember to call Mum at five", "", "reminder call Mum 13 17:00"),
        (
            "wake me at 9 on Saturday | what's on tomorrow | what about Saturday?",
            "There's an alarm",
            "alarm 16 09:00",
        ),
        (f"{PAUSED_JA} | 続きから再開して", "再開", "timer 13 13:15"),
        ("1分のタイマー | ちゃうちゃう、7分や", "", "timer 13 13:12"),
        ("30秒のタイマー | 秒じゃなくて分", "", "timer 13 13:35"),
        ("5分のタイマー | もう一個、25分のもお願い", "", "timer 13 13:10, timer 13 13:30"),
        ("明日5時起きやねん、目覚まし頼むわ", "", "alarm 14 05:00"),
        (f"{SEVEN_JA} | 目覚まし何時にかけてたっけ？", "7時", "alarm 14 07:00"),
        (f"{SEVEN_JA} | 7時のアラームは消しといて", "", ""),
        (f"{SEVEN_JA} | 明日は起こさなくていい", "", ""),
        (f"{SEVEN_JA} | 明日じゃなくて土曜日だった", "", "alarm 16 07:00"),
        (f"{SEVEN_JA} | ごめん、8時の間違い", "", "alarm 14 08:00"),
        (f"{SEVEN_JA} | 念のため7時10分にも", "", "alarm 14 07:00, alarm 14 07:10"),
        (f"{SEVEN_JA} | 明日って何か予定入ってた？", "7時", "alarm 14 07:00"),
        (f"{SEVEN_JA} | 今入ってるアラーム教えて", "7時", "alarm 14 07:00"),
        ("あさっての昼12時に、電話って言うてな", "", "reminder 電話 15 12:00"),
    ],
)
async def test_everyday_wordings_are_understood(lines, reply, left):
    said, schedule = await talk(lines)
    assert reply in said
    assert schedule == left
