"""The forecast, as data for the model and as a sentence for an offline command; and home."""

from datetime import date
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from robot.core.answers import Answer, Json, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.skills.weather.forecast import Day, Part, Topic
from robot.skills.weather.home import Home
from robot.skills.weather.open_meteo import OpenMeteo, Place
from robot.skills.weather.topics import say_answer
from robot.skills.weather.wording import Report

USUAL_DAYS = 7


@built_in(trivial=True)
def get_weather(
    service: OpenMeteo,
    home: Home,
    locale: Locale,
    day: date | None = None,
    until: date | None = None,
    place: str = "",
    about: Annotated[Topic | None, SkipJsonSchema()] = None,
    part: Annotated[Part | None, SkipJsonSchema()] = None,
) -> Answer:
    """The weather. With no arguments: here, now and this week."""
    named = place.strip() or service.settings.place
    if not (where := service.find(named, locale) if named else home.place):
        raise ToolError(locale.say("weather.where_are_we"))
    forecast = service.forecast(where, locale, about)
    first = day or forecast.today
    asked = [each for each in forecast.days if first <= each.date <= (until or first)]
    if not asked:
        raise ToolError(locale.say("weather.out_of_range", days=len(forecast.days)))
    report = Report(locale, forecast, asked, part if len(asked) == 1 else None)
    shown = asked if day or until else forecast.days[:USUAL_DAYS]
    data = {
        "place": where.full_name,
        "unit": forecast.unit,
        "now": {"temperature": forecast.temperature, "sky": report.sky(forecast.code)},
        "days": [_as_data(each, report) for each in shown],
    }
    if not about:
        return Answer(data, report.in_general(where.name if named else ""))
    answer = say_answer(report, about, where.name if place.strip() else "")
    return Answer(data | {about: answer}, answer)


@built_in(announce=True, trivial=True, stores=True, for_model=False)
def set_home(service: OpenMeteo, home: Home, asker: Asker, locale: Locale, place: str) -> Answer:
    """Keep the place whose weather is given. An empty one forgets it."""
    if service.settings.place:
        raise ToolError(locale.say("weather.home_in_settings", place=service.settings.place))
    before = home.place
    if before and asker.overheard and not asker.confirmed:
        raise NeedsYes(locale.say("weather.replace_home", place=before.full_name))
    after = service.find(place.strip(), locale) if place.strip() else None
    home.set(after)

    def undo() -> str:
        home.set(before)
        return _say_home(locale, before)

    return Answer({"home": after and after.full_name}, _say_home(locale, after), undo=undo)


def _say_home(locale: Locale, place: Place | None) -> str:
    if not place:
        return locale.say("weather.no_home")
    return locale.say("weather.home", place=place.full_name)


def _as_data(day: Day, report: Report) -> Json:
    return {
        "date": f"{day.date:%a %Y-%m-%d}",
        "sky": report.sky(day.code),
        "high": day.high,
        "low": day.low,
        "precipitation_percent": day.precipitation_percent,
    }
