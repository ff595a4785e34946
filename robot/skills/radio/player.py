"""What is playing, or paused. None of it is stored, so nothing resumes after a restart."""

import math
import threading
from collections.abc import Callable
from enum import StrEnum, auto

from robot.core.clocks import Clock
from robot.core.services import Service
from robot.core.threads import start_thread
from robot.skills.radio.catalogue import Catalogue
from robot.skills.radio.item import Cue, Item, Station
from robot.skills.radio.session import Hooks, Session
from robot.voice.music import Music

START_WITHIN_S = 4  # after this the request is answered, and a failure is announced


class State(StrEnum):
    STOPPED = auto()
    PLAYING = auto()
    PAUSED = auto()


class Player(Service):
    """A pause holds no connection: a song goes on from its place, and a station from now."""

    def __init__(
        self, catalogue: Catalogue, clock: Clock, is_public: Callable[[str], bool]
    ) -> None:
        self.session: Session | None = None  # the latest
        self._catalogue = catalogue
        self._clock = clock
        self._is_public = is_public
        self._paused_at_s: float | None = None
        self._stop_at = math.inf
        self._lock = threading.Lock()

    @property
    def state(self) -> State:
        if self.session and not self.session.is_over:
            return State.PLAYING
        return State.STOPPED if self._paused_at_s is None else State.PAUSED

    @property
    def stops_in_s(self) -> float | None:
        left_s = self._stop_at - self._clock.monotonic()
        return left_s if self.state is not State.STOPPED and 0 < left_s < math.inf else None

    def play(self, cue: Cue, music: Music, report: Callable[[Item], None]) -> Session:
        """Waits briefly for the first sound. `report` is told of what fails after that."""
        answered = threading.Event()

        def on_failure(item: Item) -> None:
            if answered.is_set():
                report(item)

        hooks = Hooks(self._is_public, self._is_time_up, self._count_play, on_failure)
        with self._lock:
            if self.state is State.STOPPED or self._is_time_up():
                self._stop_at = math.inf
            self.session = session = Session(cue, music, hooks)
            self._paused_at_s = None
        session.start()
        session.settled.wait(START_WITHIN_S)
        answered.set()
        return session

    def cue(self, step: int = 0) -> Cue | None:
        """So many places on in the latest queue. Stations go round, and songs end."""
        if not (session := self.session):
            return None
        queue, at = session.queue, session.at + step
        if not step:
            return Cue(queue, at, self._paused_at_s or 0)
        if isinstance(session.item, Station):
            return Cue(queue, at % len(queue)) if len(queue) > 1 else None
        return Cue(queue, at) if 0 <= at < len(queue) else None

    def pause(self) -> None:
        with self._lock:
            if self.session and not self.session.is_over:
                self._paused_at_s = self.session.position_s
                self.session.stop()

    def stop(self) -> None:
        with self._lock:
            self._paused_at_s = None
            if self.session:
                self.session.stop()

    def stop_after(self, seconds: float | None) -> None:
        """None lets it play on."""
        self._stop_at = math.inf if seconds is None else self._clock.monotonic() + seconds

    def _is_time_up(self) -> bool:
        return self._clock.monotonic() >= self._stop_at

    def _count_play(self, item: Item) -> None:
        if isinstance(item, Station) and item.click_url and self._catalogue.directory:
            start_thread(self._catalogue.directory.count_play, item)
