"""One daemon for each data folder. The kernel drops the lock when its holder dies."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from robot.core.errors import RobotError
from robot.core.settings import Settings


@contextmanager
def only_daemon(settings: Settings) -> Iterator[None]:
    path = _path(settings)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    except OSError as error:
        raise RobotError(
            f"Cannot use {path.parent}: {error.strerror}. Check its owner, or change `data_dir`."
        ) from None
    try:
        while not _lock(descriptor, fcntl.LOCK_EX):
            if (other := holder(settings)) is not None:
                raise RobotError(
                    f"The robot is running already, as process {other}, on {path.parent}. "
                    "Stop that one first (`robot service status` shows if it is the service)."
                )
            time.sleep(0.01)  # another command is only looking at the lock
        with suppress(OSError):  # a full disk
            os.pwrite(descriptor, f"{os.getpid():<10}\n".encode(), 0)
        yield
    finally:
        os.close(descriptor)


def holder(settings: Settings) -> int | None:
    """The running daemon's process id, if there is one. 0 if it could not write it down."""
    try:
        with _path(settings).open("rb") as file:
            return None if _lock(file.fileno(), fcntl.LOCK_SH) else int(file.read().strip() or 0)
    except OSError:
        return None


def _path(settings: Settings) -> Path:
    return settings.data_folder / "daemon.lock"


def _lock(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
