"""A time of day as it was asked for, such as "tomorrow at seven" or "every weekday at seven"."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from robot.kit.moments import WEEKDAYS, Weekday

_DAYS_AHEAD = {"today": 0, "tomorrow": 1}


@dataclass(frozen=True)
class When:
    """It keeps "tomorrow" as a word, so that it can be read again once the clock is put right."""

    time: time
    day: str = ""  # today, tomorrow, a weekday or an ISO date; empty for the next such time
    repeat: tuple[Weekday, ...] = ()
    skipped: frozenset[date] = frozenset()  # days on which a repeat stays silent

    def after(self, asked: datetime, zone: ZoneInfo) -> datetime:
        """The first such moment, in UTC. For a fixed day it may lie before `asked`."""
        today = asked.astimezone(zone).date()
        if self.day in _DAYS_AHEAD:
            return self._on(today + timedelta(_DAYS_AHEAD[self.day]), zone)
        if self.day and self.day not in WEEKDAYS:
            return self._on(date.fromisoformat(self.day), zone)
        allowed = (self.day,) if self.day else self.repeat or WEEKDAYS
        days = (today + timedelta(ahead) for ahead in count())
        chosen = (d for d in days if WEEKDAYS[d.weekday()] in allowed and d not in self.skipped)
        moments = (self._on(day, zone) for day in chosen)
        return next(moment for moment in moments if moment > asked)

    def due(self, since: datetime, now: datetime, zone: ZoneInfo) -> datetime:
        """Like `after`, but of a repeat's overdue moments only the latest counts."""
        moment = self.after(max(since, now - timedelta(days=8)) if self.repeat else since, zone)
        while self.repeat and (following := self.after(moment, zone)) <= now:
            moment = following
        return moment

    def _on(self, day: date, zone: ZoneInfo) -> datetime:
        # When daylight saving skips 2:30 this gives 3:30, and when it repeats 1:30, the first.
        return datetime.combine(day, self.time, zone).astimezone(UTC)
