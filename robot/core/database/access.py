"""Connecting to a store's file, and the locks that let one process replace it under another."""

import fcntl
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from robot.core.database.faults import LOCKED
from robot.core.errors import RobotError

BUSY_TIMEOUT_S = 5
_POLL_S = 0.005


def connect(path: Path, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?mode={mode}",
        uri=True,
        timeout=BUSY_TIMEOUT_S,
        isolation_level=None,
        check_same_thread=False,
    )


def beside(store: Path, ending: str) -> Path:
    return store.with_name(store.name + ending)


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def lock_file(store: Path) -> Path:
    """It is empty until the store has been written to."""
    return beside(store, ".lock")


@contextmanager
def locked(store: Path, *, alone: bool = False) -> Iterator[None]:
    """Every transaction shares this lock. Whoever replaces the file holds it alone."""
    store.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor = os.open(lock_file(store), os.O_RDONLY | os.O_CREAT, 0o600)
    try:
        deadline = time.monotonic() + BUSY_TIMEOUT_S
        while not _take(descriptor, fcntl.LOCK_EX if alone else fcntl.LOCK_SH):
            if time.monotonic() >= deadline:
                raise RobotError(f"{store} {LOCKED}.")
            time.sleep(_POLL_S)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def opening_in(folder: Path) -> Iterator[None]:
    """SQLite does not wait for another process that is switching a new file to WAL."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _take(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
