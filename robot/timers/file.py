"""timers.db: opening it, and again after a fault."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from robot.core.database import Database
from robot.core.errors import RobotError
from robot.core.events import Events, Part
from robot.timers.tables import MIGRATIONS, SIGNATURE


class TimersFile:
    """Every fault is reported as an event, and raised as a `RobotError`."""

    def __init__(self, path: Path, events: Events) -> None:
        self._path = path
        self._events = events
        self._lock = threading.Lock()
        self._database: Database | None = None
        self._inode: int | None = None
        self._writes_fail = False

    @contextmanager
    def open(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        with self._lock:
            try:
                database = self._current()
                with database.write() if write else database.read() as connection:
                    yield connection
            except RobotError as error:
                self._writes_fail |= write
                self._events.fail(Part.TIMERS, str(error))
                raise
            self._writes_fail &= not write
            if not self._writes_fail:  # a full disk can still be read
                self._events.recover(Part.TIMERS)

    def close(self) -> None:
        with self._lock:
            self._let_go()

    def _current(self) -> Database:
        # If the file was deleted or restored, other processes are writing to the new one.
        if self._database is None or self._inode != self._inode_now():
            self._let_go()
            self._database = Database(self._path, SIGNATURE, MIGRATIONS)
            self._inode, self._writes_fail = self._inode_now(), False
        return self._database

    def _inode_now(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except OSError:
            return None

    def _let_go(self) -> None:
        if self._database:
            self._database.close()
        self._database = None
