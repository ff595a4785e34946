"""A forecast, worded for speech."""

from collections.abc import Sequence
from datetime import date

from robot.language import Locale
from robot.language.wording import say_date, say_list, say_sentences, say_weekday
from robot.skills.weather.open_meteo import Day, Forecast, Place

MOST_DAYS_IN_FULL = 2


def say_forecast(locale: Locale, place: Place, forecast: Forecast, days: Sequence[Day]) -> str:
    if len(days) > MOST_DAYS_IN_FULL:
        sentences = _outlook(locale, days, forecast.today)
    else:
        sentences = [sentence for day in days for sentence in _in_full(locale, forecast, day)]
    if place.name:
        sentences[0] = locale.say("weather.at_place", place=place.name, forecast=sentences[0])
    return say_sentences(locale, sentences)


def say_sky(locale: Locale, code: int) -> str:
    skies: dict[str, str] = locale.of("weather")["replies"]["skies"]
    return skies.get(str(code), skies["other"])


def _in_full(locale: Locale, forecast: Forecast, day: Day) -> list[str]:
    sentences = []
    if day.date == forecast.today:
        temperature, sky = _degrees(locale, forecast.temperature), say_sky(locale, forecast.code)
        sentences.append(locale.say("weather.now", temperature=temperature, sky=sky))
    sentences.append(
        locale.say(
            "weather.day",
            day=_name(locale, day.date, forecast.today),
            sky=say_sky(locale, day.code),
            high=_degrees(locale, day.high),
            low=_degrees(locale, day.low),
        )
    )
    if day.precipitation_percent is not None:
        chance = "weather.snow" if day.snowy else "weather.rain"
        sentences.append(locale.say(chance, percent=day.precipitation_percent))
    return sentences


def _outlook(locale: Locale, days: Sequence[Day], today: date) -> list[str]:
    sentences = [
        locale.say(
            "weather.span",
            first=_name(locale, days[0].date, today),
            last=_name(locale, days[-1].date, today),
            high=_degrees(locale, max(day.high for day in days)),
            low=_degrees(locale, min(day.low for day in days)),
        )
    ]
    for key, snowy in (("weather.rainy_days", False), ("weather.snowy_days", True)):
        if wet := [_name(locale, d.date, today) for d in days if d.wet and d.snowy == snowy]:
            sentences.append(locale.say(key, days=say_list(locale, wet)))
    return sentences if len(sentences) > 1 else [*sentences, locale.say("weather.dry")]


def _name(locale: Locale, day: date, today: date) -> str:
    days_ahead = (day - today).days
    if near := locale.data("wording")["near_days"].get(str(days_ahead)):
        return str(near)
    if days_ahead < 7:
        return say_weekday(locale, day.weekday())
    return say_date(locale, day, year=False)


def _degrees(locale: Locale, value: int) -> str:
    return locale.say("weather.below_zero", value=-value) if value < 0 else str(value)
