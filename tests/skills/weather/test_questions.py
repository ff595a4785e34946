import pytest

ANSWERS = {
    "en": {
        "Jarvis, what's the weather like?": "In Tokyo, it's 21 degrees and partly cloudy. Today",
        "what's the forecast for next week": "In Tokyo, from tomorrow to July 12 it will be",
        "what's the five day forecast": "In Tokyo, from today to Thursday",
        "what's the weather in New York this week": "In New York, from today to Saturday",
        "what's the weather tomorrow at 2": "In Tokyo, tomorrow at 2 PM it will be 19 degrees.",
        "what's the chance of rain tomorrow": "In Tokyo, tomorrow will be rainy",
        "is it going to rain": "No, it should stay dry today. The chance of rain is 10 percent.",
        "when will it next rain": "In Tokyo, from today to Saturday",
        "is it raining": "No. It's 21 degrees and partly cloudy.",
        "will it rain tomorrow": "Yes, expect rain tomorrow. The chance of rain is 80 percent.",
        "will it rain this week": "Yes, expect rain tomorrow and on Thursday.",
        "will it rain on Tuesday": "No, but expect snow on Tuesday.",
        "will it snow on July 7th": "Yes, expect snow on Tuesday.",
        "will it snow in Leeds": "In Leeds: No, there's no snow in the forecast today.",
        "do I need an umbrella on Wednesday": "No, you shouldn't need an umbrella on Wednesday.",
        "should I take an umbrella on Tuesday": "Yes, take an umbrella on Tuesday.",
        "can I hang the washing out tomorrow": "No, the washing would get wet tomorrow.",
        "will the kids need their coats today": "No, you shouldn't need a coat",
        "am I likely to want my brolly tomorrow": "Yes, take an umbrella tomorrow.",
        "do I need a coat": "No, you shouldn't need a coat.",
        "do I need a coat tomorrow": "Yes, take a raincoat.",
        "should I wear a jacket on Tuesday": "Yes, take a coat.",
        "how cold is it outside": "It's 21 degrees and partly cloudy.",
        "how cold will it get tonight": "Tonight it will be between 12 and 20 degrees.",
        "what's the high tomorrow": "Tomorrow it will be between 12 and 19 degrees.",
        "is it windy": "There's little wind today: up to 12 kilometres an hour.",
        "will it be windy tomorrow": "It's windy tomorrow, with wind of up to 41",
        "how humid is it": "The humidity today is around 55 percent.",
        "do I need sunscreen": "The UV index reaches 6 today",
        "when does it get dark": "Sunset today is at 7:01 PM.",
        "what time is sunrise tomorrow": "Sunrise tomorrow is at 4:31 AM.",
        "what's the weather on February 30th": "I only have the forecast for the next 14 days.",
    },
    "ja": {
        "今日の天気は？": "Tokyoの天気です。今は晴れ時々曇りで、21度です。",
        "来週の天気を教えて": "Tokyoの天気です。明日から7月12日までは",
        "あさっての大阪の天気": "大阪市の天気です。あさっては雪",
        "明日 は 雨 が 降り ます か": "はい、明日は雨になりそうです。",
        "次はいつ雨が降る？": "Tokyoの天気です。今日から土曜日までは",
        "雨降ってる？": "いいえ。今は晴れ時々曇りで、21度です。",
        "午後から雨降る？": "いいえ、今日の午後は降らない見込みです。",
        "水曜日、傘はいりますか": "いいえ、水曜日は傘はいらないでしょう。",
        "火曜は上着いる？": "はい、コートを着ていきましょう。",
        "洗濯物干せる？": "はい、今日は外に干せそうです。",
        "今何度？": "今は晴れ時々曇りで、21度です。",
        "明日寒い？": "明日は、最高19度、最低12度の予報です。",
        "明日は風強い？": "明日は風が強く、最大で風速11メートルです。",
        "日の出は何時？": "今日の日の出は4時31分です。",
    },
}
NO_FORECAST = {
    "en": [
        "what was the weather yesterday",
        "what's the weather in December",
        "what's the temperature in the bedroom",
        "what's the forecast for sales",
        "email my wife about the weather",
        "what about tomorrow",
        "we live in a small flat",
        "we live in hope",
    ],
    "ja": ["昨日の天気は", "寝室の気温は", "天気の子について教えて", "マンションに住んでる"],
}


@pytest.mark.parametrize("language", ANSWERS)
async def test_each_question_gets_its_own_answer(household, language):
    async with household(language) as robot:
        replies = {text: (await robot.hear(text)).reply for text in ANSWERS[language]}
    assert {t: replies[t][: len(start)] for t, start in ANSWERS[language].items()} == ANSWERS[
        language
    ]


@pytest.mark.parametrize("language", NO_FORECAST)
async def test_what_is_no_forecast_is_left_alone(household, server, language):
    async with household(language, place="") as robot:
        for text in NO_FORECAST[language]:
            assert (await robot.hear(text)).skill != "weather", text
    assert server.requests == []


async def test_rain_is_judged_by_the_hours_asked_about_that_are_still_to_come(household, server):
    server.daily["weather_code"], server.wet_hours = [63], range(6, 10)  # it is noon there
    async with household() as robot:
        asked = ["will it rain today", "will it rain tomorrow morning", "and in the afternoon"]
        assert [(await robot.hear(text)).reply.partition(".")[0] for text in asked] == [
            "No, it should stay dry today",
            "Yes, expect rain tomorrow morning",
            "No, it should stay dry tomorrow afternoon",
        ]


async def test_fahrenheit_brings_miles_and_the_same_need_for_a_coat(household):
    async with household(unit="fahrenheit") as robot:
        assert "8 miles an hour" in (await robot.hear("is it windy")).reply
        assert "Yes, take a coat." in (await robot.hear("do I need a coat on Tuesday")).reply


@pytest.mark.parametrize(
    ("language", "lines", "start"),
    [
        ("en", "will it rain | what about tomorrow", "Yes, expect rain tomorrow."),
        ("en", "will it rain tomorrow | and in Leeds", "In Leeds: Yes, expect rain tomorrow."),
        ("en", "weather in Leeds tomorrow | and today", "In Leeds, it's 21 degrees"),
        ("en", "weather in Leeds | what about here", "In Tokyo, it's 21 degrees"),
        ("en", "weather tomorrow | what about the wind", "It's windy tomorrow"),
        ("en", "weather this week | no, I said Tuesday", "In Tokyo, Tuesday will be snowy"),
        ("en", "will it snow tomorrow | how about the day after", "Yes, expect snow on Tuesday"),
        ("en", "will it rain | not today, tomorrow", "Yes, expect rain tomorrow."),
        ("ja", "傘いる？ | その次の日は？", "はい、明日は傘を"),
        ("ja", "傘いる？ | 今日じゃなくて明日の", "はい、明日は傘を"),
        ("ja", "傘いる？ | 明日は？", "はい、明日は傘を"),
        ("ja", "明日の天気は | じゃあ大阪は？", "大阪市の天気です。明日は雨"),
    ],
)
async def test_a_follow_up_changes_only_what_it_names(household, language, lines, start):
    async with household(language) as robot:
        replies = [(await robot.hear(line)).reply for line in lines.split(" | ")]
    assert replies[-1].startswith(start)
