"""Open-Meteo's two endpoints: the one that finds a place, and its forecast."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from robot.core.answers import Json
from robot.core.errors import ToolError
from robot.core.services import Service
from robot.language import Locale
from robot.skills.weather.forecast import Day, Forecast, Hour, Topic
from robot.skills.weather.settings import WeatherSettings

FORECAST_DAYS = 14  # to the end of next week
TIMEOUT_S = 6

_COORDINATES = re.compile(r"([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)")
# Speech has no commas, and a Japanese address starts with its prefecture.
_TOWN_AND_REGION = (
    re.compile(r"(?P<town>.+) (?P<region>\S+)"),
    re.compile(r"(?P<region>.{2,3}?[都道府県]) ?(?P<town>.+)"),
)
_DAILY = (
    "weather_code",
    "temperature_2m_max",
    "temperature_2m_min",
    "precipitation_probability_max",
)
_HOURLY = ("weather_code", "temperature_2m", "precipitation_probability")
_DETAILS = {
    "wind": "wind_speed_10m_max",  # km/h
    "humidity": "relative_humidity_2m_mean",
    "uv": "uv_index_max",
    "sunrise": "sunrise",
    "sunset": "sunset",
}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Place:
    latitude: float
    longitude: float
    name: str = ""
    full_name: str = ""  # with its region and country


class OpenMeteo(Service):
    def __init__(self, settings: WeatherSettings) -> None:
        self.settings = settings
        self._home: Place | None = None

    def find(self, place: str, locale: Locale) -> Place:
        """From a name, a name and its region or country, or a latitude and longitude."""
        if place != self.settings.place:
            return self._look_up(place, locale)
        self._home = self._home or self._look_up(place, locale)
        return self._home

    def forecast(self, place: Place, locale: Locale, topic: Topic | None = None) -> Forecast:
        detail = _DETAILS.get(topic or "")
        with _failures_in_words(locale):
            reply = _get(
                self.settings.forecast_url,
                latitude=place.latitude,
                longitude=place.longitude,
                current="temperature_2m,weather_code",
                daily=",".join([*_DAILY, detail] if detail else _DAILY),
                hourly=",".join(_HOURLY),
                forecast_days=FORECAST_DAYS,
                temperature_unit=self.settings.unit,
                timezone="auto",
            )
            now = reply["current"]
            return Forecast(
                datetime.fromisoformat(now["time"]),
                round(now["temperature_2m"]),
                now["weather_code"],
                self.settings.unit,
                _days(reply["daily"], detail),
                _hours(reply.get("hourly", {})),
            )

    def _look_up(self, place: str, locale: Locale) -> Place:
        text = unicodedata.normalize("NFKC", place).replace("、", ",")
        if match := _COORDINATES.fullmatch(text):
            latitude, longitude = map(float, match.groups())
            if abs(latitude) <= 90 and abs(longitude) <= 180:
                return Place(latitude, longitude, full_name=text)
        name, *regions = [part.strip() for part in text.split(",")]
        # The service matches two characters only exactly, so 大阪 does not find 大阪市.
        endings = locale.of("weather")["replies"]["town_endings"] if len(name) == 2 else []
        with _failures_in_words(locale):
            found = [self._search(name + ending, regions, locale) for ending in ["", *endings]]
            for form in _TOWN_AND_REGION:
                if not any(found) and (parts := form.fullmatch(name)):
                    found = [self._search(parts["town"], [parts["region"], *regions], locale)]
            if not any(found):
                raise ToolError(locale.say("weather.unknown_place", place=place))
            best = max(filter(None, found), key=lambda town: town.get("population", 0))
            names = dict.fromkeys(best[key] for key in ("name", "admin1", "country") if key in best)
            return Place(best["latitude"], best["longitude"], best["name"], ", ".join(names))

    def _search(self, name: str, regions: list[str], locale: Locale) -> Json | None:
        """The service's first match that lies in all of `regions`."""
        # Regions come back in the language asked for, and must be compared with what was written.
        language = "en" if regions and "".join(regions).isascii() else locale.language
        reply = _get(self.settings.geocoding_url, name=name, count=100, language=language)
        towns: list[Json] = reply.get("results", [])
        short = Locale("en").of("weather")["replies"]["short_regions"]
        for town in towns:
            keys = ("admin1", "admin2", "country", "country_code")
            names = [town.get(key, "") for key in keys]
            around = {each.casefold() for name in names for each in (name, short.get(name, ""))}
            if all(region.casefold() in around for region in regions if region):
                return town
        return None


def _days(daily: Json, detail: str | None) -> list[Day]:
    details = daily[detail] if detail else [None] * len(daily["time"])
    read = datetime.fromisoformat if detail in ("sunrise", "sunset") else float
    rows = zip(*(daily[name] for name in ("time", *_DAILY)), details, strict=True)
    return [
        Day(date.fromisoformat(day), code, round(high), round(low), percent, more and read(more))
        for day, code, high, low, percent, more in rows
        if None not in (code, high, low)  # past the end of a weather model's run
    ]


def _hours(hourly: Json) -> list[Hour]:
    rows = zip(*(hourly.get(name, ()) for name in ("time", *_HOURLY)), strict=True)
    return [
        Hour(datetime.fromisoformat(start), code, temperature, percent)
        for start, code, temperature, percent in rows
        if None not in (code, temperature)
    ]


def _get(url: str, **query: Any) -> Any:
    import httpx2

    try:
        response = httpx2.get(url, params=query, timeout=TIMEOUT_S)
    except httpx2.HTTPError as error:
        raise ConnectionError(f"cannot reach {url}: {error}") from None
    if not response.is_success:
        raise ConnectionError(f"{url} answered {response.status_code}: {response.text[:200]!r}")
    return response.json()


@contextmanager
def _failures_in_words(locale: Locale) -> Iterator[None]:
    """Whether the service is out of reach, refuses, or sends something that is no forecast."""
    try:
        yield
    except (ConnectionError, AttributeError, KeyError, TypeError, ValueError) as error:
        log.warning("No weather (%r). Check the network and [weather].", error)
        raise ToolError(locale.say("weather.unavailable")) from None
