"""Finds the days and periods that a sentence names, by its language's periods.yaml."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache

from robot.language import Locale

Fields = dict[str, str]

_DAY = timedelta(days=1)
_MONTHS_IN = {"month": 1, "year": 12}
_DAYS_IN = {"day": 1, "week": 7, "month": 30, "year": 365}
_DIGITS = {
    "number": [r"\d{1,3}"],
    "ordinal": [r"\d\d?"],
    "digits": [r"\d\d?"],
    "year": [r"(?:19|20)\d\d"],
}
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


@dataclass(frozen=True)
class _Rule:
    pattern: re.Pattern[str]
    fixed: Fields
    words: dict[str, dict[str, str]]  # for each field, what its words stand for

    def fields(self, match: re.Match[str]) -> Fields:
        said = {name: word for name, word in match.groupdict().items() if word}
        return self.fixed | {k: self.words.get(k, {}).get(v, v) for k, v in said.items()}


@dataclass(frozen=True)
class _Phrases:
    rules: list[_Rule]
    years: list[_Rule]
    parts: list[tuple[re.Pattern[str], int, int]]
    through: re.Pattern[str]
    since: re.Pattern[str]
    respelt: dict[str, str]


def find_periods(text: str, now: datetime, locale: Locale, day_first: bool = False) -> Dated:
    """Periods are in the zone of `now`. A date with no year is the latest one that has begun."""
    phrases = _phrases(locale.language)
    text = unicodedata.normalize("NFKC", text).lower().replace(_TAKEN, " ")
    text = " ".join(text.split())
    for written, meant in phrases.respelt.items():
        text = re.sub(written, meant, text)
    undated, text = text, _years_in_digits(text, phrases)
    found: list[tuple[int, int, Period]] = []
    for rule in phrases.rules:
        for match in rule.pattern.finditer(text):
            try:
                first, last = _days(rule.fields(match), now.date(), day_first)
                found.append((*match.span(), Period.of_days(first, now.tzinfo, last)))
            except (ValueError, OverflowError):  # the 31st of June, or a million years ago
                continue
            text = text[: match.start()] + _TAKEN * len(match[0]) + text[match.end() :]
    if not found:
        return Dated((), undated)
    periods = list(_joined(sorted(found, key=lambda each: each[0]), text, phrases))
    if len(found) == 1:
        periods[0], text = _narrowed(periods[0], text, now, phrases)
    return Dated(tuple(periods), " ".join(text.replace(_TAKEN, " ").split()))


def _years_in_digits(text: str, phrases: _Phrases) -> str:
    for rule in phrases.years:
        for match in reversed(list(rule.pattern.finditer(text))):
            year = sum(map(int, rule.fields(match).values()))
            text = f"{text[: match.start()]}{year}{text[match.end() :]}"
    return text


def _days(fields: Fields, today: date, day_first: bool) -> tuple[date, date]:
    """The first and the last day that a phrase stands for."""
    unit = fields.get("unit", "day")
    numbers = {name: int(value) for name, value in fields.items() if name != "unit"}
    if "one" in numbers:  # 7/3: where one order gives no date, the other is meant
        one, other = numbers["one"], numbers["other"]
        swapped = one > 12 or (day_first and other <= 12)
        numbers["month"], numbers["day"] = (other, one) if swapped else (one, other)
    if "count" in numbers:
        return today - _DAY * (numbers["count"] * _DAYS_IN[unit] - 1), today
    if "year" in numbers:
        year = numbers["year"] + (2000 if numbers["year"] < 100 else 0)
        return _within(date(year, 1, 1), "year", numbers)
    back = numbers.get("back", -numbers["ahead"] if "ahead" in numbers else None)
    if back is not None:
        return _within(_start(today, unit, back), unit, numbers)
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


def _joined(found: list[tuple[int, int, Period]], text: str, phrases: _Phrases) -> Iterator[Period]:
    """Make one period of "from Monday to Wednesday"."""
    period = found[0][2]
    for start, _, following in found[1:]:
        if phrases.through.search(text[:start]):
            period = Period(min(period.start, following.start), max(period.end, following.end))
        else:
            yield period
            period = following
    yield period


def _narrowed(period: Period, text: str, now: datetime, phrases: _Phrases) -> tuple[Period, str]:
    """Apply "since", or a part of the day, which then leaves the text."""
    if phrases.since.search(text) and period.end <= now:
        return Period.of_days(period.start.date(), now.tzinfo, now.date()), text
    if period.last_day == period.start.date():
        for part, start_h, end_h in phrases.parts:
            if part.search(text):
                start, end = (period.start + timedelta(hours=h) for h in (start_h, end_h))
                return Period(start, end), part.sub(" ", text)
    return period, text


@cache
def _phrases(language: str) -> _Phrases:
    data = Locale(language).of("memory")
    lists = {
        name: {word: value for value, words in table.items() for word in words.split("|")}
        for name, table in data["words"].items()
    }

    def rule(phrase: str, fixed: Fields) -> _Rule:
        words = {}

        def choice(slot: re.Match[str]) -> str:
            field, name = slot[1], slot[2] or slot[1]
            words[field] = lists.get(name, {})
            options = sorted(words[field], key=len, reverse=True) + _DIGITS.get(name, [])
            return f"(?P<{field}>{'|'.join(options)})"

        expanded = re.sub(r"\{([a-z]+)(?::([a-z]+))?\}", choice, phrase)
        whole = data["whole_word"].replace("PHRASE", f"(?:{expanded})")
        return _Rule(re.compile(whole), fixed, words)

    return _Phrases(
        [rule(phrase, fixed) for phrase, fixed in data["phrases"].items()],
        [rule(phrase, {}) for phrase in data["years"]],
        [(re.compile(part), int(start), int(end)) for part, (start, end) in data["parts"].items()],
        re.compile(data["through"]),
        re.compile(data["since"]),
        data["respelt"],
    )
