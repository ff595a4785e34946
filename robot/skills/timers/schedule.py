"""Keeps timers, alarms and reminders on the disk, for every process that shares the data folder."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from robot.core.clocks import Clock
from robot.core.database import Database
from robot.core.errors import RobotError
from robot.core.events import Events
from robot.core.host import Host
from robot.core.services import Service
from robot.core.settings import Settings
from robot.skills.timers import queries
from robot.skills.timers.entries import Entry, EntryKind
from robot.skills.timers.file import LAYOUT
from robot.skills.timers.rows import Columns, Row, Rows, skipping
from robot.skills.timers.when import When

SNOOZE_WITHIN_S = 15 * 60


class Changed(NamedTuple):
    entry: Entry
    before: Row  # what `revert` needs


class Schedule(Service):
    """Thread-safe. A change is on the disk by the time its method returns."""

    def __init__(
        self, settings: Settings, clock: Clock, events: Events, host: Host | None = None
    ) -> None:
        self.clock = clock
        self.host = host or Host()
        self.zone = settings.zone
        self._rows = Rows(clock, self.host, self.zone)
        self._file = Database(settings.data_folder, LAYOUT, "timers", events)
        self.entries()

    def entries(self) -> list[Entry]:
        """Soonest first; empty while the file is at fault."""
        with suppress(RobotError):
            return self.read()
        return []

    def read(self) -> list[Entry]:
        """Like `entries`, but raises `RobotError` for a fault, as all the other methods do."""
        with self._file.read() as connection:
            return self._all(connection)

    def add_timer(
        self, seconds: float, label: str = "", kind: EntryKind = EntryKind.TIMER, owner: str = ""
    ) -> Entry:
        with self._file.write() as connection:
            named = {"kind": kind, "label": label, "owner": owner}
            return self._add(connection, named | self._rows.counting_down(seconds))

    def add_reminder(self, when: When, label: str = "", owner: str = "") -> Entry:
        with self._file.write() as connection:
            return self._add(
                connection, _named(label) | {"owner": owner} | self._rows.set_for(when)
            )

    def extend(self, id: int, seconds: float) -> Entry | None:
        """Lengthen a countdown. None if it has gone."""
        with self._file.write() as connection:
            if not (row := queries.find(connection, id)) or row["time"]:
                return None
            return self._rows.entry(
                queries.update(connection, id, {"length_s": row["length_s"] + seconds})
            )

    def restart(self, id: int, seconds: float) -> Changed | None:
        """Start a countdown afresh."""
        return self._change(id, lambda row: not row["time"] and self._rows.counting_down(seconds))

    def pause(self, id: int, paused: bool = True) -> Changed | None:
        return self._change(id, lambda row: not row["time"] and self._rows.paused(row, paused))

    def move(self, id: int, when: When, label: str) -> Changed | None:
        return self._change(id, lambda _: self._rows.moved(when) | _named(label))

    def rename(self, id: int, label: str) -> Changed | None:
        return self._change(
            id, lambda row: {"label": label} if row["kind"] == EntryKind.TIMER else _named(label)
        )

    def revert(self, id: int, before: Row) -> Entry | None:
        with self._file.write() as connection:
            row = queries.find(connection, id) and queries.update(connection, id, before)
            return self._rows.entry(row) if row else None

    def cancel(self, id: int) -> bool:
        return bool(self.take([id]))

    def take(self, ids: Sequence[int], day: date | None = None) -> list[Row]:
        """Cancel all these or none, and give what `put_back` needs. A repeat loses only `day`."""
        with self._file.write() as connection:
            rows = [row for id in ids if (row := queries.find(connection, id))]
            for row in rows:
                if day and row["repeat"]:
                    queries.update(
                        connection, row["id"], skipping(self._rows.entry(row).skipped | {day})
                    )
                else:
                    queries.delete(connection, row["id"])
            return rows

    def put_back(self, taken: Sequence[Row], day: date | None = None) -> list[Entry]:
        """The reverse of `take`. A repeat that has since been cancelled stays so."""
        with self._file.write() as connection:
            back = []
            for row in taken:
                if not (day and row["repeat"]):
                    back.append(
                        queries.find(connection, row["id"]) or queries.insert(connection, row)
                    )
                elif now := queries.find(connection, row["id"]):
                    skipped = self._rows.entry(now).skipped - {day}
                    back.append(queries.update(connection, row["id"], skipping(skipped)))
            return [self._rows.entry(row) for row in back]

    def mark_rung(self, rung: Sequence[Entry]) -> None:
        """Have these count as the latest ring, which can be snoozed. They stay due."""
        with self._file.write() as connection:
            self._mark_rung(connection, rung)

    def finish(self, rung: Sequence[Entry]) -> None:
        """They have been heard: a repeat moves on, and the rest go. One given more time stays."""
        with self._file.write() as connection:
            self._mark_rung(connection, rung)
            stored = {entry.id: entry for entry in self._all(connection)}
            for entry in rung:
                if entry.id in stored and not _is_due_anew(entry, stored[entry.id]):
                    queries.update(connection, entry.id, self._rows.finished(entry))
            self._correct(connection)

    def just_rang(self, within_s: float = SNOOZE_WITHIN_S) -> list[tuple[EntryKind, str]]:
        """The kind and label of each part of the latest ring, if that was recent."""
        with self._file.read() as connection:
            rung = self._rung(connection, within_s)
            return [(EntryKind(row["kind"]), row["label"]) for row in rung]

    def snooze(self, seconds: float) -> list[Entry]:
        """Have the latest ring sound again. Empty if there was none."""
        with self._file.write() as connection:
            rung = self._rung(connection, SNOOZE_WITHIN_S)
            connection.execute("DELETE FROM rung")
            countdown = self._rows.counting_down(seconds)
            return [self._add(connection, row | countdown) for row in rung]

    def reconcile(self) -> None:
        """Store what the two clocks now imply, so that it holds after the next jump or reboot."""
        with self._file.read() as connection:
            stale = any(True for _ in self._rows.corrections(connection))
        if stale:
            with self._file.write() as connection:
                self._correct(connection)

    def close(self) -> None:
        self._file.close()

    def _all(self, connection: sqlite3.Connection) -> list[Entry]:
        rows = connection.execute("SELECT * FROM entries WHERE finished_at IS NULL")
        entries = map(self._rows.entry, rows)
        return sorted(entries, key=lambda entry: (entry.due.timestamp(), entry.id))

    def _add(self, connection: sqlite3.Connection, columns: Columns) -> Entry:
        return self._rows.entry(queries.insert(connection, columns))

    def _change(self, id: int, change: Callable[[Row], Columns | Literal[False]]) -> Changed | None:
        """None if it has gone, or is of the wrong kind."""
        with self._file.write() as connection:
            if not (row := queries.find(connection, id)) or not (columns := change(row)):
                return None
            before = {name: row[name] for name in columns}
            return Changed(self._rows.entry(queries.update(connection, id, columns)), before)

    def _mark_rung(self, connection: sqlite3.Connection, rung: Sequence[Entry]) -> None:
        connection.execute("DELETE FROM rung")
        rows = [(entry.kind, entry.label, self._rows.now(), entry.owner) for entry in rung]
        connection.executemany("INSERT INTO rung VALUES (?, ?, ?, ?)", rows)

    def _correct(self, connection: sqlite3.Connection) -> None:
        for id, columns in self._rows.corrections(connection):
            if columns:
                queries.update(connection, id, columns)
            else:
                queries.delete(connection, id)

    def _rung(self, connection: sqlite3.Connection, within_s: float) -> list[Columns]:
        rows = connection.execute(
            "SELECT kind, label, owner FROM rung WHERE abs(? - at) <= ?",
            (self._rows.now(), within_s),
        )
        return [dict(row) for row in rows]


def _is_due_anew(rung: Entry, now: Entry) -> bool:
    """It was put off, or today's fell due while yesterday's was being told as missed."""
    if rung.repeat and now.repeat:
        return now.due > rung.due and now.left_s <= 0
    if now.when:
        return now.when != rung.when
    return now.length_s > rung.length_s or now.left_s > 0


def _named(label: str) -> Columns:
    return {"kind": EntryKind.REMINDER if label else EntryKind.ALARM, "label": label}
