"""A versioned SQLite file that survives a power cut and damage, shared by threads and processes."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from robot.core.database.access import connect, lock_file, locked, opening_in, size_of
from robot.core.database.faults import Damaged, explained
from robot.core.database.inspection import inspect
from robot.core.database.layout import Layout, Row
from robot.core.database.mending import mend, was_cut_short
from robot.core.errors import RobotError, ToolError
from robot.core.events import Events

__all__ = ["Database", "Layout", "Row"]

log = logging.getLogger(__name__)

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON")


class Database:
    """Opens its file when it is first used, and again if the file is replaced.

    Every fault of the file or the disk is reported as `part`'s, and raised as a `RobotError`.
    A damaged file is set aside, and one with all that could be read takes its place.
    Reading has a connection of its own, so that it never waits for a write.
    """

    def __init__(
        self, folder: Path, layout: Layout, part: str, events: Events, *, mends: bool = True
    ) -> None:
        """A copy that was kept as evidence is opened without `mends`."""
        self._mends = mends
        self.path = folder / layout.file_name
        self._layout = layout
        self._part = part
        self._events = events
        self._turns = {"read": threading.Lock(), "write": threading.Lock()}
        self._connections: dict[str, tuple[sqlite3.Connection, int | None]] = {}
        self._inspected: int | None = None  # an inode, as is the number beside each connection
        self._damaged: set[int | None] = set()
        self._writes_fail = False
        self._closed = False

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        """One consistent view. Rows can be read by column name."""
        with self._using("read") as db, db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """All of the block or none of it; on the disk by the time the block ends."""
        with self._using("write") as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    def verify(self) -> None:
        """Look for damage, which opening does only in a small file. It holds up nobody."""
        with self._reported("read"):
            with suppress(Damaged), self._watched():
                inspect(self.path, self._layout, thorough=True)
            self._mend()

    def rewrite(self) -> None:
        """Leave no copy of a deleted row, in a page's slack, a free page or the WAL."""
        with self._using("write") as db:
            try:
                db.execute("VACUUM")
            finally:  # even on a full disk, this removes what `secure_delete` has not
                busy, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if busy:
                raise RobotError(
                    f"Erased text is still in {self.path}-wal, which another program is reading."
                    " Close that program; the robot finishes erasing when it next starts."
                )

    def copy_to(self, folder: Path) -> None:
        """Copy the store into another data folder, even while the daemon writes to it."""
        with self.read() as db:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / self.path.name).touch(mode=0o600)
            with closing(connect(folder / self.path.name, "rw")) as copy:
                db.backup(copy)

    def close(self) -> None:
        self._closed = True
        for purpose, turn in self._turns.items():
            with turn:
                self._disconnect(purpose)

    def refusal(self, purpose: str, fault: RobotError) -> RobotError:
        """What to raise when a "read" or a "write" fails. A store may have words of its own."""
        return RobotError(str(fault))

    @contextmanager
    def _using(self, purpose: str) -> Iterator[sqlite3.Connection]:
        with self._turns[purpose], self._reported(purpose):
            if self._closed:
                raise RobotError(f"{self.path} has been closed.")
            if self._damaged or not self._is_connected(purpose):
                with suppress(Damaged), self._watched():
                    self._connection(purpose)
                self._mend()
            try:
                with self._watched():
                    yield self._connection(purpose)
            finally:
                self._mend()

    @contextmanager
    def _reported(self, purpose: str) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except ToolError:
            raise
        except RobotError as fault:
            self._writes_fail |= purpose == "write" and not isinstance(fault, Damaged)
            self._events.fail(self._part, str(fault))
            raise self.refusal(purpose, fault) from fault
        self._writes_fail &= purpose != "write"
        if not self._writes_fail:  # a full disk can still be read
            self._events.recover(self._part)

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Keeps the file in its place, and notes damage for `_mend`."""
        with locked(self.path):
            try:
                try:
                    with explained(self.path):
                        yield
                except (sqlite3.OperationalError, ValueError, TypeError, OverflowError):
                    inspect(self.path, self._layout, thorough=True)  # a bad byte, or a bug?
                    raise
            except Damaged:
                self._damaged.add(self._inode())
                raise

    def _mend(self) -> None:
        if not self._damaged:
            return
        if not self._mends:
            raise RobotError(f"{self.path} is damaged.")
        with locked(self.path, alone=True):
            if self._inode() in self._damaged:  # or another process has been quicker
                self._events.mended[self._part] = outcome = mend(self.path, self._layout)
                log.warning("%s", outcome)
            self._damaged.clear()

    def _connection(self, purpose: str) -> sqlite3.Connection:
        if not self._is_connected(purpose):
            with opening_in(self.path.parent):
                opened = self._open()
            # Only now: closing an emptied file before it is set aside would delete its log.
            self._disconnect(purpose)
            self._connections[purpose] = opened, self._inode()
        return self._connections[purpose][0]

    def _open(self) -> sqlite3.Connection:
        if was_cut_short(self.path):
            raise Damaged(self.path)
        known = self._inspected == self._inode() and size_of(self.path)
        version = len(self._layout.migrations) if known else inspect(self.path, self._layout)
        if not self.path.exists():
            lock_file(self.path).write_bytes(b"")
            self.path.touch(mode=0o600)  # SQLite gives its side files the same mode
        with ExitStack() as on_failure:
            db = on_failure.enter_context(closing(connect(self.path, "rw")))
            for pragma in _PRAGMAS:
                db.execute(f"PRAGMA {pragma}")
            self._layout.migrate(db, version)
            db.execute("PRAGMA foreign_keys=ON")
            db.row_factory = sqlite3.Row
            on_failure.pop_all()
        if not known:
            with suppress(OSError):  # a full disk
                lock_file(self.path).write_bytes(b"\n")
            self._inspected, self._writes_fail = self._inode(), False
        return db

    def _is_connected(self, purpose: str) -> bool:
        _, inode = self._connections.get(purpose, (None, None))
        return inode == self._inode() and size_of(self.path) > 0

    def _disconnect(self, purpose: str) -> None:
        if purpose in self._connections:
            self._connections.pop(purpose)[0].close()

    def _inode(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except FileNotFoundError:
            return None
