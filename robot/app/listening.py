"""The audio loop: one thread that carries the microphone's blocks to the ear."""

import logging
import threading
import time
from collections.abc import Callable

from hardware.audio import Block

log = logging.getLogger(__name__)

WAIT_S = 0.25
DOZE_S = 0.16


class Listening:
    def __init__(
        self,
        read: Callable[[float], Block | None],
        feed: Callable[[Block], None],
        is_muted: Callable[[], bool],
        on_gap: Callable[[], None],
        is_still: Callable[[], bool],
    ) -> None:
        """`on_gap` is called after a mute or a failure, before the next block is fed."""
        self.rounds = 0  # the watchdog's proof of life
        self._read = read
        self._feed = feed
        self._is_muted = is_muted
        self._on_gap = on_gap
        self._is_still = is_still
        self._stopping = False
        threading.Thread(target=self._run, name="listening", daemon=True).start()

    def close(self) -> None:
        self._stopping = True

    def _run(self) -> None:
        gap = False
        while not self._stopping:
            try:
                block = self._read(0) or self._wait()
                if self._is_muted():
                    gap = True
                elif block:
                    if gap:
                        self._on_gap()
                    gap = False
                    self._feed(block)
                self.rounds += 1
            except Exception:  # if it goes on failing, `rounds` stands still and systemd steps in
                log.exception("Listening failed")
                gap = True
                time.sleep(1)

    def _wait(self) -> Block | None:
        """In a still room, blocks are left to gather: waking for each costs more than its work."""
        if self._is_still():
            time.sleep(DOZE_S)
        return self._read(WAIT_S)
