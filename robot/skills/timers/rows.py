"""The rows of `entries`, read and written by two clocks, of which the calendar may be wrong."""

import sqlite3
from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from robot.core.clocks import Clock
from robot.core.host import Host
from robot.kit.moments import WEEKDAYS
from robot.skills.timers.cycles import Cycle
from robot.skills.timers.entries import Entry, EntryKind
from robot.skills.timers.when import When

DRIFT_S = 2  # a smaller disagreement between the two clocks is not worth a write
ON_TIME_S = 60
SMALL_STEP_S = 15 * 60  # a step back of less than this does not repeat what rang on time
KEEP_FINISHED_S = 7 * 86_400

Row = Mapping[str, Any]
Columns = dict[str, Any]


class Rows:
    def __init__(self, clock: Clock, host: Host, zone: ZoneInfo) -> None:
        self._clock, self._host, self._zone = clock, host, zone
        self._opened = clock.monotonic()

    def now(self) -> float:
        return self._clock.now().timestamp()

    def entry(self, row: Row) -> Entry:
        since, when = self._since(row), when_of(row)
        if when:
            due = when.due(datetime.fromtimestamp(since, UTC), self._clock.now(), self._zone)
        else:
            due = datetime.fromtimestamp(since + row["length_s"], UTC)
        return Entry(
            id=row["id"],
            kind=EntryKind(row["kind"]),
            label=row["label"],
            due=due.astimezone(self._zone),
            left_s=round(due.timestamp() - self.now(), 3),
            when=when,
            length_s=row["length_s"],
            set_for_s=row["set_for_s"],
            by_calendar=bool(when) or not self._is_linked(row),
            paused=_is_paused(row),
            may_be_reminder=bool(row["may_be_reminder"]),
            owner=row["owner"],
        )

    def counting_down(self, seconds: float) -> Columns:
        lengths = {"length_s": seconds, "set_for_s": seconds, "paused_after_s": None}
        return self._anchored(self.now(), linked=True) | lengths

    def set_for(self, when: When) -> Columns:
        return self._anchored(self.now(), self._host.clock_is_doubtful()) | {
            "time": when.time.isoformat("minutes"),
            "day": when.day,
            "repeat": " ".join(when.repeat),
            "every": when.cycle.every if when.cycle else "",
            "nth": " ".join(map(str, when.cycle.nth if when.cycle else ())),
        }

    def moved(self, when: When) -> Columns:
        """Whatever it was before, and though it has just rung."""
        afresh = {"length_s": 0, "set_for_s": 0, "paused_after_s": None, "early_before": 0}
        return self.set_for(when) | skipping(when.skipped) | afresh

    def paused(self, row: Row, paused: bool) -> Columns:
        since = self._since(row)
        ran_s = self.now() - since if paused else None
        return self._anchored(since, linked=True) | {"paused_after_s": ran_s}

    def finished(self, entry: Entry) -> Columns:
        """A repeat moves on. An alarm is kept a while, in case the clock proves to be ahead."""
        due = entry.due.timestamp()
        early = {"early_before": due - SMALL_STEP_S * (-entry.left_s < ON_TIME_S)}
        if entry.repeat:
            # Never before its due time, or a small step back would ring it twice.
            return self._anchored(max(self.now(), due), self._host.clock_is_doubtful()) | early
        kept = entry.by_calendar and entry.kind is not EntryKind.TIMER
        return {"finished_at": self.now()} | (early if kept else {})

    def corrections(self, connection: sqlite3.Connection) -> Iterator[tuple[int, Columns | None]]:
        """What the two clocks now imply for each row that is out of date. None: it can go."""
        for row in connection.execute("SELECT * FROM entries").fetchall():
            if self._finished_early(row):
                anchor = self._anchored(self.now(), linked=False) if row["repeat"] else {}
                yield row["id"], anchor | {"finished_at": None, "early_before": 0}
            elif row["finished_at"] is None:
                if not _is_paused(row) and (moved := self._new_anchor(row)):
                    yield row["id"], moved
            elif self._has_expired(row):
                yield row["id"], None

    def _finished_early(self, row: Row) -> bool:
        """The calendar was ahead when it was told, so its real time is still to come."""
        set_ahead = row["repeat"] and self._since(row) > self.now() + SMALL_STEP_S
        told_ahead = self.now() < row["early_before"]
        return bool(set_ahead or told_ahead) and not self._host.clock_is_doubtful()

    def _has_expired(self, row: Row) -> bool:
        age_s = abs(self.now() - float(row["finished_at"]))
        return not row["early_before"] or age_s > KEEP_FINISHED_S

    def _new_anchor(self, row: Row) -> Columns | None:
        since, linked = self._since(row), self._is_linked(row)
        was_linked = linked
        if not self._host.clock_is_doubtful():
            # A time of day follows the calendar, as soon as the calendar can be believed. So does
            # a countdown that only the calendar says is over.
            linked = not row["time"] and (was_linked or since + row["length_s"] > self.now())
        if linked != was_linked or (linked and abs(since - row["since"]) > DRIFT_S):
            return self._anchored(since, linked)
        return None

    def _anchored(self, since: float, linked: bool) -> Columns:
        return {
            "since": since,
            "boot": self._host.boot if linked else "",
            "since_monotonic": self._clock.monotonic() - max(self.now() - since, 0),
        }

    def _since(self, row: Row) -> float:
        """When the entry began, by the calendar as it reads now."""
        if _is_paused(row):
            return self.now() - float(row["paused_after_s"])
        if self._is_linked(row):
            return self.now() - (self._clock.monotonic() - float(row["since_monotonic"]))
        if row["time"]:
            return float(row["since"])
        # A timer from an earlier boot began before this process, however slow the calendar is.
        return min(float(row["since"]), self.now() - (self._clock.monotonic() - self._opened))

    def _is_linked(self, row: Row) -> bool:
        return bool(row["boot"] == self._host.boot)


def when_of(row: Row) -> When | None:
    skipped = frozenset(map(date.fromisoformat, row["skipped"].split()))
    if not row["time"]:
        return None
    repeat = tuple(day for day in WEEKDAYS if day in row["repeat"])
    cycle = Cycle.of(row["every"], [*map(int, row["nth"].split())]) if row["every"] else None
    return When(time.fromisoformat(row["time"]), row["day"], repeat, skipped, cycle)


def skipping(days: frozenset[date]) -> Columns:
    return {"skipped": " ".join(sorted(map(str, days)))}


def _is_paused(row: Row) -> bool:
    return row["paused_after_s"] is not None
