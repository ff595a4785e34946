"""Running a command's main coroutine so that a signal ends it tidily, and soon."""

import asyncio
import atexit
import os
import signal
import sys
import threading
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from robot.app.watchdog import is_a_service, notify

STOP_WITHIN_S = 1.8
STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
RESTART_SIGNAL = signal.SIGUSR1


def run_until_stopped(main: Coroutine[Any, Any, int | None]) -> NoReturn:
    """Exit with what `main` returns, or with 0 after a signal."""
    received: set[int] = set()

    def end(status: int) -> NoReturn:
        if received == {RESTART_SIGNAL} and not is_a_service():  # systemd starts it again itself
            start_again()
        # An engine that is still at work in its thread would abort the interpreter's own teardown.
        os._exit(status)

    def stop(task: asyncio.Task[Any], number: int) -> None:
        received.add(number)
        if not task.cancelling():
            notify("STOPPING=1")
            task.cancel()
            backstop = threading.Timer(STOP_WITHIN_S, end, [0])
            backstop.daemon = True
            backstop.start()

    async def watched() -> int | None:
        task = asyncio.create_task(main)
        for number in (*STOP_SIGNALS, RESTART_SIGNAL):
            asyncio.get_running_loop().add_signal_handler(number, stop, task, number)
        with suppress(asyncio.CancelledError):
            return await task
        return 0

    status = asyncio.run(watched()) or 0
    atexit._run_exitfuncs()
    with suppress(OSError):
        sys.stdout.flush()
    end(status)


def restart() -> None:
    """Stop as tidily as for Ctrl+C, and then start afresh."""
    signal.raise_signal(RESTART_SIGNAL)


def start_again() -> NoReturn:
    """Become the same command anew, under the same process id."""
    # A C library's device that did not close in time would stay held, by the new robot itself.
    for descriptor in (int(path.name) for path in Path("/dev/fd").iterdir()):
        if descriptor > 2:
            with suppress(OSError):
                os.set_inheritable(descriptor, False)
    os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
