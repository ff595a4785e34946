"""A time of day as it was asked for, such as "tomorrow at seven" or "every weekday at seven"."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from robot.kit.moments import WEEKDAYS, Weekday
from robot.skills.timers.cycles import Cycle, Unit

_DAYS_AHEAD = {"today": 0, "tomorrow": 1}


@dataclass(frozen=True)
class When:
    """It keeps "tomorrow" as a word, so that it can be read again once the clock is put right."""

    time: time
    day: str = ""  # today, tomorrow, a weekday or an ISO date; empty for the next such time
    repeat: tuple[Weekday, ...] = ()  # every repeat has some: a monthly one may have all seven
    skipped: frozenset[date] = frozenset()  # days on which a repeat stays silent
    cycle: Cycle | None = None  # narrows the repeat, counting from the date in `day`

    def __post_init__(self) -> None:
        if self.cycle and not self._always_comes_round(self.cycle):
            raise ValueError("it might never ring")

    @property
    def is_by_interval(self) -> bool:
        """As "every two hours", which keeps its gaps and not its times of day."""
        return self.cycle is not None and self.cycle.unit is Unit.MINUTE

    @property
    def is_by_weekday(self) -> bool:
        return self.repeat != WEEKDAYS

    def repeats_on(self, day: date) -> bool:
        if WEEKDAYS[day.weekday()] not in self.repeat:
            return False
        return not self.cycle or self.cycle.takes(day, self._first, self.is_by_weekday)

    def after(self, asked: datetime, zone: ZoneInfo) -> datetime:
        """The first such moment, in UTC. For a fixed day it may lie before `asked`."""
        if self.repeat:
            return next(self._repeats(asked, zone))
        today = asked.astimezone(zone).date()
        if self.day in _DAYS_AHEAD:
            return self._on(today + timedelta(_DAYS_AHEAD[self.day]), zone)
        if self.day and self.day not in WEEKDAYS:
            return self._on(date.fromisoformat(self.day), zone)
        days = (day for day in days_from(today) if self.day in ("", WEEKDAYS[day.weekday()]))
        return next(moment for day in days if (moment := self._on(day, zone)) > asked)

    def due(self, since: datetime, now: datetime, zone: ZoneInfo) -> datetime:
        """Like `after`, but of a repeat's overdue moments only the latest counts."""
        if not self.repeat:
            return self.after(since, zone)
        # Four months may pass between one fifth Wednesday and the next.
        longest_gap = timedelta(8) + (4 * self.cycle.step if self.cycle else timedelta())
        moments = self._repeats(max(since, now - longest_gap), zone)
        moment = next(moments)
        while moment <= now and (following := next(moments)) <= now:
            moment = following
        return moment

    @property
    def _first(self) -> date:
        return date.fromisoformat(self.day)

    def _repeats(self, asked: datetime, zone: ZoneInfo) -> Iterator[datetime]:
        if self.cycle and self.is_by_interval:
            first, step = self._on(self._first, zone), self.cycle.step
            moments = (first + step * n for n in count(max((asked - first) // step, 0)))
            found = (m for m in moments if self._rings_on(m.astimezone(zone).date()))
        else:
            days = filter(self._rings_on, days_from(asked.astimezone(zone).date()))
            found = (self._on(day, zone) for day in days)
        return (moment for moment in found if moment > asked)

    def _rings_on(self, day: date) -> bool:
        return self.repeats_on(day) and day not in self.skipped

    def _always_comes_round(self, cycle: Cycle) -> bool:
        if cycle.unit is not Unit.MONTH:
            any_week = cycle.unit is Unit.WEEK or cycle.step <= timedelta(1)
            return bool(self.repeat) and (any_week or not self.is_by_weekday)
        most = (5 if cycle.count == 1 else 4) if self.is_by_weekday else 31
        return bool(self.repeat and cycle.nth) and max(cycle.nth) <= most

    def _on(self, day: date, zone: ZoneInfo) -> datetime:
        # When daylight saving skips 2:30 this gives 3:30, and when it repeats 1:30, the first.
        return datetime.combine(day, self.time, zone).astimezone(UTC)


def days_from(first: date) -> Iterator[date]:
    return (first + timedelta(ahead) for ahead in count())
