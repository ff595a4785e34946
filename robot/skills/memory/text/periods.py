"""Finds the days and periods that a sentence names, by its language's periods.yaml."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from robot.core.answers import Json
from robot.language import Locale
from robot.skills.memory.text.phrases import Fields, Phrase, phrases_in

_DAY = timedelta(days=1)
_MONTHS_IN = {"month": 1, "year": 12}
_DAYS_IN = {"day": 1, "week": 7, "month": 30, "year": 365}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_TAKEN = "\0"  # stands for each character of a phrase that has been read


@dataclass(frozen=True)
class Period:
    start: datetime
    end: datetime  # the first moment after it

    @classmethod
    def of_days(cls, first: date, zone: tzinfo | None, last: date | None = None) -> "Period":
        after = (last or first) + _DAY
        return cls(datetime.combine(first, time(), zone), datetime.combine(after, time(), zone))

    @property
    def last_day(self) -> date:
        return (self.end - timedelta(microseconds=1)).date()

    def is_part_of(self, other: "Period") -> bool:
        """By its start, so that a night belongs to the day on which it begins."""
        return self.start in other and self.end - self.start <= other.end - other.start

    def __contains__(self, moment: datetime) -> bool:
        return self.start <= moment < self.end


@dataclass(frozen=True)
class Dated:
    periods: tuple[Period, ...]
    rest: str  # the sentence without them, in lower case


def find_periods(text: str, now: datetime, locale: Locale, day_first: bool = False) -> Dated:
    """Periods are in the zone of `now`. A date with no year is the latest one that has begun."""
    data = locale.of("memory")["periods"]
    text = unicodedata.normalize("NFKC", text).lower().replace(_TAKEN, " ")
    undated = text = " ".join(text.split())
    for written, meant in data["respelt"].items():
        text = re.sub(written, meant, text)
    found: dict[int, Period] = {}
    for phrase in phrases_in(text, locale.language):
        if _is_in_place(phrase, text) and (period := _period(phrase.fields, now, day_first)):
            found[phrase.start] = period
            text = text[: phrase.start].ljust(phrase.end, _TAKEN) + text[phrase.end :]
    if not found:
        return Dated((), undated)
    periods = list(_joined(sorted(found.items()), text, data["through"]))
    if len(found) == 1:
        periods[0], text = _narrowed(periods[0], text, now, data)
    return Dated(tuple(periods), " ".join(text.replace(_TAKEN, " ").split()))


def _is_in_place(phrase: Phrase, text: str) -> bool:
    """No earlier template has taken its words, and it has the neighbours that it needs."""
    after, unless = phrase.fields.get("after", ""), phrase.fields.get("unless")
    return (
        _TAKEN not in text[phrase.start : phrase.end]
        and bool(re.search(f"(?:{after})$", text[: phrase.start]))
        and not (unless and re.match(unless, text[phrase.end :]))
    )


def _period(fields: Fields, now: datetime, day_first: bool) -> Period | None:
    numbers = {name: int(value) for name, value in fields.items() if value.lstrip("-").isdecimal()}
    if "weekday" in fields:
        numbers["weekday"] = _WEEKDAYS.index(fields["weekday"])
    if "ago" in numbers:
        numbers["back"] = numbers.pop("many")
    try:
        first, last = _days(fields.get("unit", "day"), numbers, now.date(), day_first)
        period = Period.of_days(first, now.tzinfo, last)
    except (ValueError, OverflowError):  # the 31st of June, or a million years ago
        return None
    return _part_of(period, fields["hours"]) if "hours" in fields else period


def _days(unit: str, numbers: dict[str, int], today: date, day_first: bool) -> tuple[date, date]:
    """The first and the last day that a phrase stands for."""
    if "one" in numbers:  # 7/3: where one order gives no date, the other is meant
        one, other = numbers["one"], numbers["other"]
        swapped = one > 12 or (day_first and other <= 12)
        numbers["month"], numbers["day"] = (other, one) if swapped else (one, other)
    if "many" in numbers:
        return today - _DAY * (numbers["many"] * _DAYS_IN[unit] - 1), today
    if "year" in numbers:
        year = numbers["year"] + (2000 if numbers["year"] < 100 else 0)
        return _within(date(year, 1, 1), "year", numbers)
    if "back" in numbers:
        return _within(_start(today, unit, numbers["back"]), unit, numbers)
    # No year or week was said. Eight years back always holds a 29th of February.
    latest = today - _DAY * numbers.get("before", 0)
    for back in range(9):
        try:
            first, last = _within(_start(today, unit, back), unit, numbers)
        except ValueError:
            continue
        if first <= latest:
            return first, last
    raise ValueError("no such date")


def _start(today: date, unit: str, back: int) -> date:
    """The first day of the day, week, month or year that lies `back` before this one."""
    if unit in _MONTHS_IN:
        size = _MONTHS_IN[unit]
        year, month = divmod(((today.year * 12 + today.month - 1) // size - back) * size, 12)
        return date(year, month + 1, 1)
    return today - _DAY * (back * _DAYS_IN[unit] + (today.weekday() if unit == "week" else 0))


def _within(start: date, unit: str, numbers: dict[str, int]) -> tuple[date, date]:
    """The unit that begins at `start`, narrowed to the month, day or weekday that was said."""
    if "month" in numbers:
        start, unit = start.replace(month=numbers["month"]), "month"
    if "day" in numbers:
        first, last = numbers["day"], numbers.get("last", numbers["day"])
        if last < first:
            raise ValueError("it ends before it begins")
        return start.replace(day=first), start.replace(day=last)
    if "weekday" in numbers:
        start += _DAY * numbers["weekday"]
        return start, start + _DAY * (numbers.get("days", 1) - 1)
    return start, _start(start, unit, -1) - _DAY


def _joined(found: list[tuple[int, Period]], text: str, through: str) -> Iterator[Period]:
    """Make one period of "from Monday to Wednesday"."""
    period = found[0][1]
    for start, following in found[1:]:
        if re.search(through, text[:start]):
            period = Period(min(period.start, following.start), max(period.end, following.end))
        else:
            yield period
            period = following
    yield period


def _narrowed(period: Period, text: str, now: datetime, data: Json) -> tuple[Period, str]:
    """Apply "since", or a part of the day, which then leaves the text."""
    if re.search(data["since"], text) and period.end <= now:
        return Period.of_days(period.start.date(), now.tzinfo, now.date()), text
    if period == Period.of_days(period.start.date(), now.tzinfo):
        for part, hours in data["parts"].items():
            if re.search(part, text):
                return _part_of(period, hours), re.sub(part, " ", text)
    return period, text


def _part_of(day: Period, hours: str) -> Period:
    return Period(*(day.start + timedelta(hours=int(hour)) for hour in hours.split("-")))
