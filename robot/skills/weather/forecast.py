"""A forecast, and the part of it that someone asks about."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any, Literal

Topic = Literal[
    "rain", "snow", "umbrella", "washing", "coat", "temperature",
    "wind", "humidity", "uv", "sunrise", "sunset",
]  # fmt: skip
Part = Literal["now", "morning", "afternoon", "evening", "night"] | int  # of a day; or its hour

_HOURS = {"morning": (6, 12), "afternoon": (12, 18), "evening": (17, 22), "night": (18, 31)}
_LIKELY_PERCENT = 50


@dataclass(frozen=True)
class Hour:
    start: datetime
    code: int
    temperature: float
    precipitation_percent: int | None


@dataclass(frozen=True)
class Day:
    date: date
    code: int  # WMO's, in which a higher one is worse weather
    high: int
    low: int
    precipitation_percent: int | None  # some weather models give none
    detail: Any = None  # the wind or the sunset, say, if that was asked for

    @property
    def wet(self) -> bool:
        drizzle_or_worse = self.code >= 51
        return drizzle_or_worse or (self.precipitation_percent or 0) >= _LIKELY_PERCENT

    @property
    def snowy(self) -> bool:
        return self.code in (71, 73, 75, 77, 85, 86)


@dataclass(frozen=True)
class Forecast:
    now: datetime  # in that place
    temperature: int
    code: int
    unit: str
    days: list[Day]
    hours: list[Hour]

    @property
    def today(self) -> date:
        return self.now.date()

    def during(self, day: Day, part: Part | None) -> Day:
        """The day's figures for that part of it alone, less any hours that are over."""
        if part == "now":
            return Day(day.date, self.code, self.temperature, self.temperature, None)
        if part is None and day.date != self.today:
            return day
        first, end = (part, part + 1) if isinstance(part, int) else _HOURS.get(part or "", (0, 24))
        start, stop = (
            datetime.combine(day.date, time()) + timedelta(hours=h) for h in (first, end)
        )
        hours = [hour for hour in self.hours if start <= hour.start < stop]
        hours = [hour for hour in hours if hour.start >= self.now.replace(minute=0)] or hours
        if not hours:  # a night is coldest at the next dawn
            lows = (each.low for each in self.days if each.date == stop.date())
            return replace(day, low=next(lows, day.low)) if part == "night" else day
        chances = [h.precipitation_percent for h in hours if h.precipitation_percent is not None]
        return replace(
            day,
            code=max(hour.code for hour in hours),
            high=round(max(hour.temperature for hour in hours)),
            low=round(min(hour.temperature for hour in hours)),
            precipitation_percent=max(chances, default=None),
        )
