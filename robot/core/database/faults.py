"""SQLite's errors and the system's, as a cause and a cure."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from robot.core.errors import RobotError

LOCKED = "is locked. Close the other program that has it open"
_NOT_WRITABLE = "cannot be written. Check the owner of the file and of its folder"
_EXPLANATIONS = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_PROTOCOL: LOCKED,
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full. Free some space",
    sqlite3.SQLITE_READONLY: _NOT_WRITABLE,
    sqlite3.SQLITE_CANTOPEN: _NOT_WRITABLE,
    sqlite3.SQLITE_IOERR: "cannot be read or written. Check the disk and its free space",
}


class Damaged(RobotError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} was damaged. Try again, and run `robot doctor`.")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RobotError(
            f"Cannot use {path}: {error.strerror}. Check its folder, or change `data_dir`."
        ) from error
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(path) from error
        if primary_code not in _EXPLANATIONS:
            raise  # a broken constraint or a wrong statement is for the caller
        raise RobotError(f"{path} {_EXPLANATIONS[primary_code]}.") from error
