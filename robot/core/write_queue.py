"""Writes that nobody waits for, made in order and off the event loop."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait

from robot.core.threads import start_thread

log = logging.getLogger(__name__)


class WriteQueue:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last: list[Future[None]] = []

    def put(self, write: Callable[[], object]) -> None:
        with self._lock:
            self._last = [start_thread(_after, self._last, write)]

    def flush(self) -> None:
        wait(self._last)


def _after(earlier: list[Future[None]], write: Callable[[], object]) -> None:
    wait(earlier)
    try:
        write()
    except Exception:
        log.exception("A write failed")
