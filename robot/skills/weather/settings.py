from typing import Annotated, Literal

from robot.core.section import AnyCase, OnPage, Section, Trimmed, WebAddress


class WeatherSettings(Section):
    """Forecasts from Open-Meteo, which needs no key. Nothing is sent until you ask."""

    place: Annotated[Trimmed, OnPage()] = ""
    """Such as "Tokyo", "Portland, Maine", or a latitude and longitude: "35.68, 139.69".
    If empty, the robot asks where it is, and keeps the answer."""
    unit: Annotated[Literal["celsius", "fahrenheit"], AnyCase, OnPage()] = "celsius"
    """celsius or fahrenheit."""
    forecast_url: WebAddress = "https://api.open-meteo.com/v1/forecast"
    """For an Open-Meteo server of your own."""
    geocoding_url: WebAddress = "https://geocoding-api.open-meteo.com/v1/search"
    """Where the names of places are looked up."""


TABLE = WeatherSettings
