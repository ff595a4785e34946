"""A forecast, worded for speech."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time

from robot.language import Locale
from robot.language.wording import (
    say_date,
    say_day,
    say_list,
    say_sentences,
    say_time,
    say_weekday,
)
from robot.skills.weather.forecast import Day, Forecast, Part

MOST_DAYS_IN_FULL = 2


@dataclass(frozen=True)
class Report:
    """The days that were asked about, and the phrases for them."""

    locale: Locale
    forecast: Forecast
    days: Sequence[Day]
    part: Part | None = None

    @property
    def spells(self) -> list[Day]:
        """Of each day, only the hours that were asked about and are still to come."""
        return [self.forecast.during(day, self.part) for day in self.days]

    @property
    def when(self) -> str:
        """As "on Friday", "tonight" or "from today to Sunday"."""
        first, last, today = self.days[0].date, self.days[-1].date, self.forecast.today
        if first != last:
            return self.say("days", first=self._name(first), last=self._name(last))
        day = say_day(self.locale, first, today)
        if isinstance(self.part, int):
            return self.say("at_hour", day=day, time=say_time(self.locale, time(self.part % 24)))
        if not self.part:
            return day
        return self.say(f"this_{self.part}" if first == today else self.part, day=day)

    def say(self, key: str, **values: object) -> str:
        return self.locale.say(f"weather.{key}", **values)

    def on(self, days: Sequence[Day]) -> str:
        """When, for some of the days asked about."""
        if len(self.days) == 1:
            return self.when
        names = [say_day(self.locale, day.date, self.forecast.today) for day in days]
        return say_list(self.locale, names)

    def sky(self, code: int) -> str:
        skies: dict[str, str] = self.locale.of("weather")["replies"]["skies"]
        return skies.get(str(code), skies["other"])

    def degrees(self, value: int) -> str:
        return self.say("below_zero", value=-value) if value < 0 else str(value)

    def chance(self, day: Day) -> str:
        percent = day.precipitation_percent
        return "" if percent is None else self.say("snow" if day.snowy else "rain", percent=percent)

    def range(self, days: Sequence[Day]) -> str:
        high, low = max(day.high for day in days), min(day.low for day in days)
        key = "steady" if high == low else "range"
        return self.say(key, when=self.when, high=self.degrees(high), low=self.degrees(low))

    def at_present(self) -> str:
        temperature, sky = self.degrees(self.forecast.temperature), self.sky(self.forecast.code)
        return self.say("now", temperature=temperature, sky=sky)

    def in_general(self, place: str) -> str:
        if len(self.days) > MOST_DAYS_IN_FULL:
            first, *rest = self._outlook()
        elif self.part not in (None, "now"):
            [spell] = self.spells
            first, *rest = self.range([spell]), self.say("sky", sky=self.sky(spell.code))
            rest.append(self.chance(spell))
        else:
            first, *rest = (sentence for day in self.days for sentence in self._in_full(day))
        first = self.say("at_place", place=place, forecast=first) if place else first
        return say_sentences(self.locale, [first, *rest])

    def _in_full(self, day: Day) -> list[str]:
        name, sky = self._name(day.date), self.sky(day.code)
        high, low = self.degrees(day.high), self.degrees(day.low)
        present = [self.at_present()] if day.date == self.forecast.today else []
        return [*present, self.say("day", day=name, sky=sky, high=high, low=low), self.chance(day)]

    def _outlook(self) -> list[str]:
        falls = []
        for key, snowy in (("rainy_days", False), ("snowy_days", True)):
            if wet := [self._name(d.date) for d in self.days if d.wet and d.snowy == snowy]:
                falls.append(self.say(key, days=say_list(self.locale, wet)))
        return [self.range(self.days), *(falls or [self.say("dry")])]

    def _name(self, day: date) -> str:
        days_ahead = (day - self.forecast.today).days
        if near := self.locale.data("wording")["near_days"].get(str(days_ahead)):
            return str(near)
        if days_ahead < 7:
            return say_weekday(self.locale, day.weekday())
        return say_date(self.locale, day, year=False)
