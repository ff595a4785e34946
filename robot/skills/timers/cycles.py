"""Repeats that weekdays alone cannot give: every two hours, every other week, monthly."""

import re
from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum, auto
from typing import Self

LAST = -1
SHORTEST_MINUTES = 5


class Unit(StrEnum):
    MINUTE = auto()
    DAY = auto()
    WEEK = auto()
    MONTH = auto()


_MULTIPLES = {"hour": (60, Unit.MINUTE), "year": (12, Unit.MONTH)}
_COUNTS = {
    Unit.MINUTE: range(SHORTEST_MINUTES, 72 * 60 + 1),
    Unit.DAY: range(1, 366),
    Unit.WEEK: range(1, 53),
    Unit.MONTH: range(1, 13),
}
_DAYS_IN = {Unit.MINUTE: 1 / 1440, Unit.DAY: 1, Unit.WEEK: 7, Unit.MONTH: 31}


@dataclass(frozen=True)
class Cycle:
    """Raises ValueError for one that is out of bounds."""

    count: int
    unit: Unit
    nth: tuple[int, ...] = ()  # days of the month, or which of a weekday in it

    def __post_init__(self) -> None:
        in_a_month = all(n == LAST or 1 <= n <= 31 for n in self.nth)
        if self.count not in _COUNTS[self.unit] or not in_a_month:
            raise ValueError("no such cycle")

    @classmethod
    def of(cls, every: str, nth: Sequence[int] = ()) -> Self:
        """From such as "2 hours" or "month"."""
        if not (found := re.fullmatch(r"(\d{0,5}) ?([a-z]+?)s?", every.strip().lower())):
            raise ValueError("no such cycle")
        factor, unit = _MULTIPLES.get(found[2]) or (1, Unit(found[2]))
        in_order = sorted(set(nth), key=lambda n: (n == LAST, n)) if unit is Unit.MONTH else ()
        return cls(int(found[1] or 1) * factor, unit, tuple(in_order))

    @property
    def every(self) -> str:
        return f"{self.count} {self.unit}"

    @property
    def step(self) -> timedelta:
        """A month counts as a long one."""
        return timedelta(self.count * _DAYS_IN[self.unit])

    def takes(self, day: date, first: date, by_weekday: bool) -> bool:
        """Whether it comes round on `day`, having begun on `first`."""
        days = (day - first).days
        if days < 0 or self.unit is Unit.MINUTE:
            return days >= 0
        if self.unit is Unit.DAY:
            return days % self.count == 0
        if self.unit is Unit.WEEK:
            return (days + first.weekday()) // 7 % self.count == 0
        months = (day.year - first.year) * 12 + day.month - first.month
        return months % self.count == 0 and self._is_nth(day, by_weekday)

    def _is_nth(self, day: date, by_weekday: bool) -> bool:
        last = monthrange(day.year, day.month)[1]
        if by_weekday:
            return (day.day + 6) // 7 in self.nth or (LAST in self.nth and day.day + 7 > last)
        return any(day.day == (last if n == LAST else min(n, last)) for n in self.nth)
