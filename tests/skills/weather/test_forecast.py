from datetime import date
from functools import partial

import pytest

from robot.core.errors import ToolError
from robot.core.settings import Settings
from robot.language import Locale
from robot.skills.weather import tools
from robot.skills.weather.home import Home
from robot.skills.weather.open_meteo import OpenMeteo

EN, JA = Locale("en"), Locale("ja")


def get_weather(server, place="Tokyo", **more):
    settings = Settings(weather=server.settings(place, **more))
    return partial(tools.get_weather, OpenMeteo(settings.weather), Home(settings.data_folder))


def coordinates(server):
    fields = server.requests[-1].fields
    return float(fields["latitude"]), float(fields["longitude"])


def test_today_in_both_languages(server):
    assert get_weather(server)(EN).say == (
        "In Tokyo, it's 21 degrees and partly cloudy. Today will be cloudy, with a high of 25 "
        "and a low of 15. The chance of rain is 10 percent."
    )
    assert get_weather(server, "札幌")(JA).say == (
        "札幌市の天気です。今は晴れ時々曇りで、21度です。"
        "今日は曇り、最高25度、最低15度の予報です。降水確率は10パーセントです。"
    )


def test_a_later_day_with_snow_and_frost(server):
    assert get_weather(server, "43, 141")(EN, date(2026, 7, 7)).say == (
        "Tuesday will be snowy, with a high of 0 and a low of minus 5. "
        "The chance of snow is 60 percent."
    )


def test_several_days_are_summed_up(server):
    tool = get_weather(server)
    assert tool(EN, until=date(2026, 7, 9)).say == (
        "In Tokyo, from today to Thursday it will be between minus 5 and 25 degrees. "
        "Expect rain tomorrow and Thursday. Expect snow Tuesday."
    )
    server.daily |= {"weather_code": [0, 45], "precipitation_probability_max": [10]}
    assert tool(JA, date(2026, 7, 13), date(2026, 7, 15), "43, 141").say == (
        "7月13日から7月15日までは、最高25度、最低マイナス5度の予報です。雨や雪の予報はありません。"
    )


def test_the_model_gets_the_coming_days_in_the_chosen_unit(server):
    data = get_weather(server, unit="Fahrenheit")(EN).data
    assert (data["place"], data["unit"], len(data["days"])) == ("Tokyo, Japan", "fahrenheit", 7)
    assert data["now"] == {"temperature": 71, "sky": "partly cloudy"}
    assert data["days"][1] == {
        "date": "Mon 2026-07-06",
        "sky": "rainy",
        "high": 67,
        "low": 54,
        "precipitation_percent": 80,
    }


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("Portland", (45.52, -122.68)),
        ("portland, MAINE", (43.66, -70.26)),
        ("Portland,Maine, us", (43.66, -70.26)),
        ("Portland, ME, USA", (43.66, -70.26)),
        ("portland or", (45.52, -122.68)),
        ("portland maine", (43.66, -70.26)),
        ("New York", (40.71, -74.01)),
        ("大阪", (34.69, 135.5)),
        ("大阪、島根県", (35.1, 132.4)),
        ("大阪府大阪市", (34.69, 135.5)),
        ("北海道 札幌市", (43.07, 141.35)),
        ("-33.87,151.21", (-33.87, 151.21)),
        ("３５．６８，　１３９．６９", (35.68, 139.69)),
    ],
)
def test_a_place_as_people_write_it(server, place, expected):
    get_weather(server, place)(JA)
    assert coordinates(server) == expected


def test_home_is_looked_up_once_and_another_place_does_not_replace_it(server):
    tool = get_weather(server)
    for place in ("", "Portland", ""):
        tool(EN, place=place)
    searched = [r.fields["name"] for r in server.requests if r.path == "/v1/search"]
    assert searched == ["Tokyo", "Portland"]
    assert coordinates(server) == (35.69, 139.69)


@pytest.mark.parametrize("place", ["Atlantis", "Portland, TX", "139.69, 35.68", "x&name=Tokyo"])
def test_an_unknown_place_is_never_guessed(server, place):
    with pytest.raises(ToolError, match=f"couldn't find a place called {place}"):
        get_weather(server)(EN, place=place)


@pytest.mark.parametrize("day", [date(2026, 7, 4), date(2026, 7, 19)])
def test_a_day_outside_the_forecast_is_refused(server, day):
    with pytest.raises(ToolError, match="next 14 days"):
        get_weather(server)(EN, day)


def test_values_that_a_weather_model_lacks_are_left_out(server):
    server.daily["precipitation_probability_max"] = [None]
    server.daily["temperature_2m_max"] = [20] * 5 + [None] * 9
    answer = get_weather(server)(EN)
    assert answer.say.endswith("a high of 20 and a low of 15.")
    assert len(answer.data["days"]) == 5


@pytest.mark.parametrize("place", ["Tokyo", "35, 139"])
@pytest.mark.parametrize(
    "reply",
    [
        (429, {"error": True, "reason": "Daily API request limit exceeded."}),
        (200, "<html>Log in to the Wi-Fi</html>"),
        (200, []),
        None,
    ],
)
def test_a_failure_is_one_sentence_and_the_next_question_works(server, place, reply):
    tool = get_weather(server, place)
    server.override, server.hanging_up = reply, reply is None
    with pytest.raises(ToolError, match="can't get the weather right now"):
        tool(EN)
    server.override, server.hanging_up = None, False
    assert "21 degrees" in tool(EN).say


def test_both_languages_name_every_sky():
    english, japanese = (locale.of("weather")["replies"]["skies"] for locale in (EN, JA))
    assert english.keys() == japanese.keys()
