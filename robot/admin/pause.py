"""Borrowing the devices from a running daemon.

The borrower locks a file and stops the daemon, which starts again and waits for that lock. So it
needs no sudo, and the robot returns even if the borrower is killed.
"""

import atexit
import fcntl
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import typer

from robot.app.lock import holder
from robot.app.process import start_again
from robot.app.watchdog import is_a_service
from robot.core.settings import Settings

LET_GO_WITHIN_S = 10


@contextmanager
def daemon_paused(settings: Settings) -> Iterator[bool]:
    """Offer to pause the daemon, if one runs. Yields whether the devices are free."""
    pid = holder(settings)
    if pid is None:
        yield True
    elif pid and _agrees(pid):
        with _path(settings).open("a") as file:
            fcntl.flock(file, fcntl.LOCK_SH)
            yield _stopped(pid, settings)
    else:
        yield False


def give_way(settings: Settings) -> None:
    """The daemon's side, before it takes its lock: wait out a pause, and return from the next."""
    if is_paused(settings):
        typer.echo("Paused while another robot command uses the devices.", err=True)
        with _path(settings).open() as file:
            fcntl.flock(file, fcntl.LOCK_EX)
    if not is_a_service():  # systemd starts a service again by itself
        atexit.register(_start_again_if_paused, settings)


def is_paused(settings: Settings) -> bool:
    try:
        with _path(settings).open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def _agrees(pid: int) -> bool:
    running = f"The robot is running (process {pid}) and holds the devices."
    if sys.stdin.isatty():
        question = f"{running} Pause it meanwhile? It will not listen or ring."
        return typer.confirm(question, default=True, err=True)
    typer.echo(f"{running} Run this in a terminal to pause it.", err=True)
    return False


def _stopped(pid: int, settings: Settings) -> bool:
    with suppress(ProcessLookupError, PermissionError):
        os.kill(pid, signal.SIGTERM)
    deadline = time.monotonic() + LET_GO_WITHIN_S
    while holder(settings) is not None:
        if time.monotonic() > deadline:
            typer.echo(f"Process {pid} does not let go. End it with `kill -9 {pid}`.", err=True)
            return False
        time.sleep(0.05)
    return True


def _start_again_if_paused(settings: Settings) -> None:
    if is_paused(settings):
        start_again()


def _path(settings: Settings) -> Path:
    return settings.data_folder / "pause.lock"
