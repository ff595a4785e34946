"""The recognition thread. Inference cannot be cancelled, so only the newest job waits."""

import logging
import threading
from collections.abc import Callable

log = logging.getLogger(__name__)


class Worker:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: Callable[[], None] | None = None
        self._working = self._closed = False
        threading.Thread(target=self._run, name="recognition", daemon=True).start()

    @property
    def idle(self) -> bool:
        return self._closed or not (self._working or self._waiting)

    def submit(self, job: Callable[[], None]) -> None:
        with self._changed:
            self._waiting = job
            self._changed.notify_all()

    def offer(self, job: Callable[[], None]) -> None:
        """A job that only saves time, and so takes no other's place."""
        with self._changed:
            self.submit(self._waiting or job)

    def wait_idle(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.idle)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _run(self) -> None:
        while job := self._next():
            try:
                job()
            except Exception:
                log.exception("Recognition failed")

    def _next(self) -> Callable[[], None] | None:
        with self._changed:
            self._working = False
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._waiting or self._closed)
            job, self._waiting, self._working = self._waiting, None, True
            return None if self._closed else job
