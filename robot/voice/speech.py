"""One reply on its way from text to the loudspeaker."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile

from hardware.audio.blocks import RATE, Clip, silence
from hardware.audio.track import Track
from robot.language import Locale
from robot.voice import sounds
from robot.voice.clauses import Clause, Clauses
from robot.voice.volume import gain

MAX_SPEECH_CHARS = 20_000  # twenty minutes of talk; the rest is dropped
AHEAD_S = 6  # of sound made and not yet played, so a long reply takes no more memory
STUCK_S = 60  # a whole reply that makes no progress for this long is given up
RECENT_S = 2
POLL_S = 0.01

Synthesise = Callable[[str, str], Iterable[Clip]]  # words, and their language


@dataclass
class _Placed:
    """A clause's place in the track."""

    text: str
    start_s: float
    end_s: float  # a guess until it has been synthesised


class Speech:
    """Steered from the event loop, and never blocks it. The vocaliser calls `render`."""

    def __init__(
        self,
        locale: Locale,
        track: Track,
        play: Callable[[Track], None],
        wake: Callable[[], None],
        min_volume: int = 0,
        first_volume: int = 0,
    ) -> None:
        self._released = False
        self._track = track
        self._play = play
        self._wake = wake
        self._min_volume = min_volume
        self._first_volume = first_volume  # the reply that confirms a mute is still heard
        self._clauses = Clauses(locale)
        self._chars_per_s = float(locale.data("voice")["chars_per_s"])
        self._room = MAX_SPEECH_CHARS
        self._pending: deque[Clause | Clip | None] = deque()  # None is the end
        self._placed: list[_Placed] = []
        self._pause_s = 0.0
        self._ended = False
        self._lost_words = False

    def add(self, text: str) -> None:
        text = text[: self._room]
        self._room -= len(text)
        self._queue(self._clauses.add(text))

    def flush(self) -> None:
        """What is held is a whole sentence."""
        self._queue(self._clauses.flush())

    def ring(self) -> None:
        self._queue([*self._clauses.flush(), sounds.ring()])

    def end(self) -> None:
        self._queue([*self._clauses.flush(), None])
        self._ended = True

    def release(self) -> None:
        """Nothing sounds before this."""
        if not self._released:
            self._released = True
            self._play(self._track)

    def pause(self) -> None:
        self._track.paused = True

    def resume(self) -> None:
        """Go on from a little before the pause."""
        self._track.paused = False

    def stop(self) -> None:
        self._track.stopped = True
        self._wake()

    async def started(self) -> bool:
        """Wait for the first sound to leave the speaker. False if there will be none."""
        await self._until(lambda: self.has_sounded or self.is_spent)
        return self.has_sounded

    async def finished(self) -> bool:
        """Wait for the last sound to leave the speaker. False if it could not all be played."""
        await self._until(lambda: self.is_spent)
        return not (self._track.failed or self._lost_words)

    @property
    def has_sounded(self) -> bool:
        return self._track.heard_s > 0

    @property
    def is_spent(self) -> bool:
        """It will make no more sound."""
        return self._track.spent

    @property
    def is_awaited(self) -> bool:
        """What is synthesised now would play at once."""
        return self._released and not self._track.paused

    @property
    def said_chars(self) -> int:
        """The length, as written, of the clauses that have been heard whole."""
        heard_s = self._track.heard_s
        return sum(len(clause.text) for clause in self._placed.copy() if clause.end_s <= heard_s)

    @property
    def spoken(self) -> str:
        """The text, as written, that has been heard. Within a clause, it goes by the time."""
        heard_s = self._track.heard_s
        placed = takewhile(lambda clause: clause.start_s <= heard_s, self._placed.copy())
        return "".join(_heard_part(clause, heard_s) for clause in placed).strip() if heard_s else ""

    @property
    def sounding(self) -> str:
        """The clauses whose echo may be reaching the microphone."""
        heard_s = self._track.heard_s
        since_s = heard_s + self._track.silent_s - RECENT_S  # `heard_s` stands still in silence
        recent = (c for c in self._placed.copy() if c.start_s < heard_s and since_s < c.end_s)
        return "".join(clause.text for clause in recent).strip()

    @property
    def is_over(self) -> bool:
        """Nothing more will be synthesised."""
        return self._track.ended or self._track.stopped or self._track.failed

    @property
    def is_due(self) -> bool:
        return bool(self._pending) and self._track.length_s - self._track.heard_s < AHEAD_S

    def render(self, synthesise: Synthesise, volume: int) -> None:
        """Put the next pending thing on the track. The volume may have changed in this turn."""
        self._track.gain = gain(max(volume or self._first_volume, self._min_volume))
        match self._pending.popleft():
            case None:
                self._track.ended = True
            case Clip() as tone:
                self._track.add([tone])
            case Clause() as clause:
                self._render_clause(clause, synthesise)

    def _render_clause(self, clause: Clause, synthesise: Synthesise) -> None:
        track = self._track
        if clause.words and track.heard_s < track.length_s:  # else the listener has had a pause
            track.add([Clip(silence(round(self._pause_s * RATE)), RATE)])
        guess_s = len(clause.words) / self._chars_per_s
        placed = _Placed(clause.text, track.length_s, track.length_s + guess_s)
        self._placed.append(placed)
        if not clause.words:
            return
        try:
            pieces = synthesise(clause.words, clause.locale.language)
            track.add(takewhile(lambda _: not self.is_over, pieces))
        except Exception:
            self._placed.pop()
            self._lost_words = True
            raise
        if not self.is_over:
            placed.end_s, self._pause_s = track.length_s, clause.pause_s

    def _queue(self, items: Iterable[Clause | Clip | None]) -> None:
        if not (self._ended or self.is_over):
            self._pending.extend(items)
            if self._pending:
                self._wake()

    async def _until(self, condition: Callable[[], bool]) -> None:
        reached_s, moved_at = -1.0, 0.0
        while not condition():
            if self._track.heard_s != reached_s or self._track.paused or not self._ended:
                reached_s, moved_at = self._track.heard_s, time.monotonic()
            elif time.monotonic() - moved_at > STUCK_S:
                self._track.failed = True
            await asyncio.sleep(POLL_S)


def _heard_part(clause: _Placed, heard_s: float) -> str:
    if heard_s >= clause.end_s:
        return clause.text
    share = (heard_s - clause.start_s) / (clause.end_s - clause.start_s)
    part = clause.text[: int(share * len(clause.text))]
    return part.rpartition(" ")[0] if part[-1:].isascii() else part
