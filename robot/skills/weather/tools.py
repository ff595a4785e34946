"""`get_weather`: the forecast as data for the model, and as a sentence for an offline command."""

from dataclasses import asdict
from datetime import date

from robot.core.answers import Answer, Json
from robot.core.errors import ToolError
from robot.core.tool import built_in
from robot.language import Locale
from robot.skills.weather.open_meteo import Day, OpenMeteo
from robot.skills.weather.wording import say_forecast, say_sky

USUAL_DAYS = 7


@built_in(trivial=True)
def get_weather(
    service: OpenMeteo,
    locale: Locale,
    day: date | None = None,
    until: date | None = None,
    place: str = "",
) -> Answer:
    """The weather now, and the forecast.

    Args:
        day: Leave out for now and the coming week.
        until: The last day, for more than one.
        place: A town, such as "Portland, Maine". Leave out for here.
    """
    where = service.find(place.strip() or service.settings.place, locale)
    forecast = service.forecast(where, locale)
    first = day or forecast.today
    asked = [each for each in forecast.days if first <= each.date <= (until or first)]
    if not asked:
        raise ToolError(locale.say("weather.out_of_range", days=len(forecast.days)))
    shown = asked if day or until else forecast.days[:USUAL_DAYS]
    data = {
        "place": where.full_name,
        "unit": service.settings.unit,
        "now": {"temperature": forecast.temperature, "sky": say_sky(locale, forecast.code)},
        "days": [_as_data(each, locale) for each in shown],
    }
    return Answer(data, say=say_forecast(locale, where, forecast, asked))


def _as_data(day: Day, locale: Locale) -> Json:
    data = asdict(day) | {"date": f"{day.date:%a %Y-%m-%d}"}
    del data["code"]
    return data | {"sky": say_sky(locale, day.code)}
