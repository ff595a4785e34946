"""Putting a backup in the place of what the data folder holds, which is kept."""

import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from robot.admin.backup import MARK, belongs, check_sqlite, is_sqlite
from robot.app.lock import holder, only_daemon
from robot.core import kept
from robot.core.database.access import lock_file, locked
from robot.core.database.faults import Damaged
from robot.core.errors import RobotError
from robot.core.files import sync
from robot.core.settings import Settings

MAX_FILES = 10_000
MAX_BYTES = 20 * 10**9

_UNREADABLE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, Damaged)


def restore(source: Path, settings: Settings) -> Path | None:
    """Returns where the replaced files are, if there were any."""
    folder = settings.data_folder
    if holder(settings) is not None:
        raise RobotError(
            "The robot is running, so nothing was restored. Stop it first"
            " (`robot service status` shows if it is the service), and start it again afterwards."
        )
    try:
        with only_daemon(settings), _staging(folder) as staged:
            _unpack(source, staged)
            return _swap(staged, folder)
    except OSError as error:
        raise RobotError(
            f"Cannot restore {source} to {folder}: {error.strerror}."
            " Check the file, the folder's owner and the free space."
        ) from None


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """Under `kept`, so that forgetting reaches whatever a power cut leaves there."""
    staged = kept.new_shelf(folder, "unpacked")
    try:
        yield staged
    finally:
        shutil.rmtree(staged, ignore_errors=True)
        with suppress(OSError):  # it holds something else
            staged.parent.rmdir()


def _unpack(source: Path, staged: Path) -> None:
    try:
        with ZipFile(source) as archive:
            if problem := _problem(archive, shutil.disk_usage(staged).free):
                raise RobotError(f"{source} {problem}. Nothing was restored.")
            for member in archive.infolist():
                file = staged / member.filename
                file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                file.touch(mode=0o600, exist_ok=False)
                with archive.open(member) as packed, file.open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
                if is_sqlite(file):
                    check_sqlite(file)
                sync(file)
    except _UNREADABLE:
        raise RobotError(
            f"{source} is damaged, or was not made by `robot backup`. Nothing was restored."
            " For an export, use `robot memory import`."
        ) from None


def _problem(archive: ZipFile, free_bytes: int) -> str:
    members = archive.infolist()
    size = sum(member.file_size for member in members)
    if archive.comment != MARK or not members:
        return "was not made by `robot backup`, or is from a newer release"
    if len(members) > MAX_FILES or size > MAX_BYTES:
        return f"holds over {MAX_FILES} files or {MAX_BYTES // 10**9} GB, which no backup does"
    if size > free_bytes:
        return f"needs {size // 10**6 + 1} MB, more than the disk has free"
    for member in members:
        name = PurePath(member.filename)
        if not name.parts or name.is_absolute() or ".." in name.parts or not belongs(name):
            return f"holds {member.filename[:80]!r}, which has no place in the data folder"
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            return "is damaged"
    return ""


def _swap(staged: Path, folder: Path) -> Path | None:
    """A chat may be open: it waits for the stores' locks, and then finds the new files."""
    new = [path.name for path in staged.iterdir()]
    names = sorted({*new, *(_without_side_ending(path.name) for path in folder.iterdir())})
    paths = [folder / name for name in names if belongs(PurePath(name))]
    with ExitStack() as locks:
        for path in paths:
            if lock_file(path).exists():
                locks.enter_context(locked(path, alone=True))
        shelf = kept.new_shelf(folder, kept.REPLACED)
        for path in paths:
            kept.set_aside(path, shelf)
            if path.name in new:
                (staged / path.name).rename(path)
        sync(folder)
    if any(shelf.iterdir()):
        return shelf
    shelf.rmdir()
    return None


def _without_side_ending(name: str) -> str:
    """So that a log is set aside even if its store has gone."""
    for ending in kept.SIDE_FILES:
        name = name.removesuffix(ending) or name
    return name
