"""Engines in order of preference: when one fails or hangs, the next does the same job."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar

from robot.core.clocks import Clock, SystemClock
from robot.core.errors import RobotError
from robot.core.secrets import redact

log = logging.getLogger(__name__)

E = TypeVar("E")
T = TypeVar("T")

RETRY_S = 30
LOAD_S = 30  # how long a job waits for an engine that was never needed before

_END = object()


@dataclass
class _Slot(Generic[E]):
    name: str
    load: Callable[[], E]
    engine: E | None = None
    worker: threading.Thread | None = None
    fault: str = ""
    retry_at: float = 0

    @property
    def busy(self) -> bool:
        return self.worker is not None and self.worker.is_alive()

    def loaded(self) -> E:
        if self.engine is None:
            self.engine = self.load()
        return self.engine


class Fallback(Generic[E]):
    """For one thread at a time. An engine is loaded when it is first needed.

    A failed engine is passed over until `warm`, a trifling job, succeeds on it again. That is
    tried in the background, so a server that stays away delays only one job.
    """

    def __init__(
        self,
        loaders: Mapping[str, Callable[[], E]],
        warm: Callable[[E], object],
        clock: Clock | None = None,
    ) -> None:
        self._slots = [_Slot(name, load) for name, load in loaders.items()]
        self._warm = warm
        self._clock = clock or SystemClock()

    @property
    def degraded(self) -> bool:
        """The first choice is out of use."""
        return bool(self._slots[0].fault)

    @property
    def works(self) -> bool:
        return not all(slot.fault for slot in self._slots)

    def load(self, limit_s: float) -> None:
        """Ready the first engine that works. Only the warming is timed, as loading may download."""
        for slot in self._slots:
            try:
                slot.loaded()
                list(_timed(slot, lambda engine: [self._warm(engine)], limit_s))
            except Exception as error:
                self._set_aside(slot, error)
            else:
                return
        raise self._none_works()

    def call(self, job: Callable[[E], T], limit_s: float) -> T:
        """The first result that comes within `limit_s` an engine, or else RobotError."""
        (result,) = self.stream(lambda engine: [job(engine)], limit_s)
        return result

    def stream(self, job: Callable[[E], Iterable[T]], limit_s: float) -> Iterator[T]:
        """Like `call`, with `limit_s` for each piece. The next engine starts the job afresh."""
        sound = [slot for slot in self._slots if not slot.fault]
        for slot in sound or [slot for slot in self._slots if not slot.busy]:
            try:
                yield from _timed(slot, job, limit_s)
            except Exception as error:
                self._set_aside(slot, error)
            else:
                self._restore(slot)
                self._retry_due()
                return
        raise self._none_works()

    def _set_aside(self, slot: _Slot[E], error: Exception) -> None:
        cause = redact(" ".join(str(error).split())) or type(error).__name__
        if not slot.fault:
            log.warning("%s is out of use for now: %s", slot.name, cause)
        slot.fault, slot.retry_at = cause, self._clock.monotonic() + RETRY_S

    def _restore(self, slot: _Slot[E]) -> None:
        if slot.fault:
            log.info("%s works again", slot.name)
            slot.fault = ""

    def _retry_due(self) -> None:
        def retry(slot: _Slot[E]) -> None:
            with suppress(Exception):  # the outage is in the log already
                self._warm(slot.loaded())
                self._restore(slot)

        for slot in self._slots:
            if slot.fault and not slot.busy and self._clock.monotonic() >= slot.retry_at:
                slot.retry_at = self._clock.monotonic() + RETRY_S
                slot.worker = threading.Thread(target=retry, args=[slot], daemon=True)
                slot.worker.start()

    def _none_works(self) -> RobotError:
        return RobotError(" ".join(f"{s.name}: {s.fault.rstrip('.')}." for s in self._slots))


def _timed(slot: _Slot[E], job: Callable[[E], Iterable[T]], limit_s: float) -> Iterator[T]:
    """Inference cannot be cancelled, so it runs on a thread that can be left behind."""
    results: SimpleQueue[Any] = SimpleQueue()
    unwanted = threading.Event()

    def work() -> None:
        try:
            for piece in job(slot.loaded()):
                if unwanted.is_set():
                    break
                results.put(piece)
            results.put(_END)
        except Exception as error:
            results.put(error)

    if slot.worker:
        slot.worker.join(limit_s)  # engines are not thread-safe, and a dropped job may still run
        if slot.busy:
            raise TimeoutError("it is stuck in an earlier job")
    wait_s = limit_s + (LOAD_S if slot.engine is None else 0)
    slot.worker = threading.Thread(target=work, name=slot.name, daemon=True)
    slot.worker.start()
    try:
        while (result := results.get(timeout=wait_s)) is not _END:
            if isinstance(result, Exception):
                slot.worker.join()
                raise result
            yield result
            wait_s = limit_s
    except Empty:
        raise TimeoutError(f"it gave nothing within {wait_s:g} s") from None
    finally:
        unwanted.set()
