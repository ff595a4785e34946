"""All that the data folder holds, in one zip file. It names no store, so new ones need no code."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, nullcontext, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from robot.core import kept
from robot.core.database.access import beside, connect, lock_file, locked, size_of
from robot.core.database.faults import Damaged, explained
from robot.core.database.salvage import MAGIC
from robot.core.errors import RobotError, UsageError
from robot.core.files import sync

MARK = b"pantilt-robot backup 1"  # the zip file's comment

_PASSING = (".lock", ".draft", ".salvaged", *kept.SIDE_FILES)


def back_up(folder: Path, target: Path) -> list[str]:
    """Returns the names of the files that it took."""
    try:
        target = Path(os.path.realpath(target))
        _refuse_unfit(target, folder)
        if not (files := list(_files(folder))):
            raise RobotError(f"{folder} holds nothing yet. Check `data_dir`.")
        with TemporaryDirectory(dir=target.parent, prefix=".robot-backup-") as scratch:
            draft = Path(scratch, "draft")
            draft.touch(mode=0o600)
            with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.comment = MARK
                for number, file in enumerate(files):
                    steady = _steady(file, Path(scratch, str(number)))
                    archive.write(steady, file.relative_to(folder))
            sync(draft)
            draft.replace(target)
        with suppress(OSError):  # not every stick or share can
            sync(target.parent)
    except OSError as error:
        raise RobotError(
            f"Cannot back up {folder} to {target}: {error.strerror}."
            " Check both folders, their owner and the free space."
        ) from None
    return [str(file.relative_to(folder)) for file in files]


def belongs(name: PurePath) -> bool:
    """Whether a backup takes what has this name within the data folder."""
    top = name.parts[0]
    return top != kept.FOLDER and not top.startswith(".") and not name.name.endswith(_PASSING)


def is_sqlite(file: Path) -> bool:
    with file.open("rb") as content:
        return content.read(len(MAGIC)) == MAGIC


def check_sqlite(file: Path) -> None:
    try:
        with explained(file), closing(connect(file, "rw")) as db:
            if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise Damaged(file)
    except (sqlite3.Error, UnicodeDecodeError):
        raise Damaged(file) from None


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()) if folder.exists() else ():
        if belongs(PurePath(path.name)):
            within = sorted(path.rglob("*")) if path.is_dir() else [path]
            yield from (f for f in within if f.is_file() and belongs(f.relative_to(folder)))


def _refuse_unfit(target: Path, folder: Path) -> None:
    if target.is_relative_to(folder.resolve()):
        raise UsageError(f"{target} is inside the data folder. Keep a backup somewhere else.")
    if target.exists() and not (target.is_file() and _may_be_replaced(target)):
        raise UsageError(f"{target} exists, and is not a backup. Give the name of a new file.")


def _may_be_replaced(file: Path) -> bool:
    with suppress(BadZipFile, NotImplementedError, ValueError), ZipFile(file) as archive:
        return archive.comment == MARK
    return not size_of(file)  # as `mktemp` leaves it


def _steady(file: Path, copy: Path) -> Path:
    """The file itself or, for a store that may be in use, a copy of one moment."""
    is_store = size_of(lock_file(file)) or size_of(beside(file, "-wal"))
    try:
        with locked(file) if lock_file(file).exists() else nullcontext():
            if not is_sqlite(file):
                if is_store:
                    raise Damaged(file)
                return file
            with (
                explained(file),
                closing(connect(file, "ro")) as db,
                closing(connect(copy, "rwc")) as duplicate,
            ):
                db.execute("BEGIN")
                db.execute("PRAGMA schema_version")  # takes the view, or gives up on a lock
                db.backup(duplicate)
        check_sqlite(copy)
    except (Damaged, sqlite3.Error):
        raise RobotError(
            f"{file} is damaged, so no backup was made. `robot doctor` rebuilds it; then try again."
        ) from None
    return copy
