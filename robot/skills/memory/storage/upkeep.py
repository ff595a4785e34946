"""The daemon's background work on the store, done in the gaps between turns."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from robot.core.clocks import Clock
from robot.skills.memory.storage.file import StoreFile, Unavailable
from robot.skills.memory.storage.meanings import Meanings

QUIET_S = 2  # how long after a search or a turn indexing may go on
ROUND_S = 30  # the longest wait before it looks for other processes' items
FETCH_EVERY_S = 6 * 3600


class Upkeep:
    def __init__(
        self, file: StoreFile, meanings: Meanings, tidy: Callable[[], None], clock: Clock
    ) -> None:
        self._file = file
        self._meanings = meanings
        self._tidy = tidy
        self._clock = clock
        self._used = threading.Event()
        self._stopping = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, name="memory", daemon=True).start()

    def give_way(self) -> None:
        """A turn is using the store: pause now, and look for new items afterwards."""
        self._used.set()

    def stop(self) -> None:
        self._stopping.set()
        self._used.set()

    def _run(self) -> None:
        if sys.platform == "linux":  # elsewhere this would lower the whole process
            os.nice(19)
        with suppress(Unavailable):
            self._file.verify()
        next_fetch = self._clock.monotonic()
        while self._wait_for_quiet():
            if self._clock.monotonic() >= next_fetch:
                next_fetch = self._clock.monotonic() + FETCH_EVERY_S
                self._meanings.fetch(progress=False)
                self._meanings.load()
            self._tidy()
            with suppress(Unavailable):  # it has been reported, and the next round tries again
                for _ in self._meanings.index():
                    if not self._wait_for_quiet():
                        return
            self._used.wait(ROUND_S)

    def _wait_for_quiet(self) -> bool:
        """False when it is time to stop."""
        while self._used.is_set() and not self._stopping.is_set():
            self._used.clear()
            self._stopping.wait(QUIET_S)
        return not self._stopping.is_set()
