from datetime import UTC, datetime

import pytest

from tests.support.talk import replies_to, talking

HINT = 'I didn\'t follow all of that. Try "what time is it in Paris".'
NO_SUCH_DAY = "There's no such day in my calendar."
IN_48_DAYS = "That's in 48 days, on Tuesday, August 25, 2026."
REPLIES = {
    "en": {
        "Jarvis, what’s the time?": "It's 10:13 AM.",
        "what day is it": "It's Wednesday, July 8, 2026.",
        "is it friday today": "It's Wednesday.",
        "the time in japan": "It's 6:13 PM in japan.",
        "what's the time in Paris France": "It's 11:13 AM in Paris France.",
        "New York time": "It's 5:13 AM in New York.",
        "what's tomorrow's date": "That's Thursday, July 9, 2026.",
        "what day was it yesterday": "That was Tuesday, July 7, 2026.",
        "what's the date next Friday": "That's Friday, July 17, 2026.",
        "what was the date last Friday": "That was Friday, July 3, 2026.",
        "what day is January 15th": "That's Friday, January 15, 2027.",
        "what day was January 15th": "That was Thursday, January 15, 2026.",
        "what day of the week was July 20 1969": "That was Sunday, July 20, 1969.",
        "what day does the third of this month fall on": "That was Friday, July 3, 2026.",
        "is the twenty second a Tuesday": "That's Wednesday, July 22, 2026.",
        "what day is February 29th": "That's Tuesday, February 29, 2028.",
        "what date will it be 100 days from now": "That's Friday, October 16, 2026.",
        "what will the date be in two months": "That's Tuesday, September 8, 2026.",
        "what was the date three weeks ago": "That was Wednesday, June 17, 2026.",
        "what day is February 30th": NO_SUCH_DAY,
        "what's the date in 999999 years": NO_SUCH_DAY,
        "how many sleeps till Christmas": "That's in 170 days, on Friday, December 25, 2026.",
        "how long until Thursday": "That's tomorrow, Thursday, July 9, 2026.",
        "how many days until July 8th": "That's today!",
        "when is Thanksgiving": "That's in 141 days, on Thursday, November 26, 2026.",
        "what time will it be in forty minutes": "It will be 10:53 AM.",
        "what time was it 12 hours ago": "It was 10:13 PM yesterday.",
        "how long until 5": "It's 6 hours 47 minutes until 5 PM.",
        "if it's 8 pm here what time is it in Tokyo": (
            "8 PM in our time zone is 4 AM the next day in Tokyo."
        ),
        "what's the time difference between Tokyo and India": (
            "India is 3 hours 30 minutes behind Tokyo."
        ),
        "what time is it | and in Tokyo": "It's 6:13 PM in Tokyo.",
        "what's the date | what about tomorrow": "That's Thursday, July 9, 2026.",
        "how many days until August 10th | what about August 25th?": IN_48_DAYS,
        "how many days until August 10th | and until the 25th?": IN_48_DAYS,
        "what day is July 15th | no, I said July 16th": "That's Thursday, July 16, 2026.",
        "and in Tokyo": None,
        "what time does the shop close": None,
        "what time is it in Narnia": HINT,
    },
    "ja": {
        "いまなんじ": "今は10時13分です。",
        "今日何曜日": "今日は水曜日です。",
        "フランスの時間を教えて": "フランスは今、11時13分です。",
        "来週の月曜は何日？": "2026年7月13日、月曜日です。",
        "先週の金曜は何日だった？": "2026年7月3日、金曜日でした。",
        "三月十五日は何曜日になりますか": "2027年3月15日、月曜日です。",
        "1972年2月4日は何曜日だったの": "1972年2月4日、金曜日でした。",
        "10日後は何日？": "2026年7月18日、土曜日です。",
        "お正月まであと何日？": "あと177日です。2027年1月1日、金曜日です。",
        "海の日はいつ？": "あと12日です。2026年7月20日、月曜日です。",
        "2019年は令和何年": "2019年は令和元年です。",
        "今年は令和何年？": "2026年は令和8年です。",
        "1990年は和暦で何年": "1990年は平成2年です。",
        "40分後は何時？": "10時53分です。",
        "東京との時差は？": "東京はここより8時間進んでいます。",
        "東京が午後4時ならパリは何時": "東京の16時は、パリの9時です。",
        "今日は何日？ | 明日は？": "2026年7月9日、木曜日です。",
        "今何時？ | じゃあ東京は？": "東京は今、18時13分です。",
        "8月1日まで何日 | 25日までなら": "あと48日です。2026年8月25日、火曜日です。",
        "今日は何の日": None,
    },
}


@pytest.mark.parametrize("language", REPLIES)
async def test_each_question_gets_the_right_answer(language):
    assert await replies_to(REPLIES[language], language) == REPLIES[language]


async def test_hours_ahead_cross_the_change_to_summer_time_and_a_month_keeps_within_its_days():
    async with talking(now=datetime(2026, 3, 29, 0, 30, tzinfo=UTC)) as robot:
        assert (await robot.talk("what time will it be in an hour")).reply == "It will be 2:30 AM."
        assert "February 28, 2026" in (await robot.talk("what was the date a month ago")).reply


async def test_the_tool_gives_a_model_the_weekday_and_the_count():
    async with talking() as robot:
        [call] = (await robot.talk("when is Christmas")).calls
    assert call.result["day"] == {"weekday": "Friday", "days_ahead": 170}
