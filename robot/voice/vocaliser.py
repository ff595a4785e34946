"""The one thread that synthesises, for whatever the robot has to say."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import suppress

import numpy as np

from hardware.audio.blocks import RATE, Clip, Samples
from hardware.audio.devices import Audio
from hardware.audio.track import Track
from robot.core.errors import RobotError
from robot.core.events import Events, Part
from robot.core.settings import Settings
from robot.language import Locale, language_of
from robot.voice import sounds
from robot.voice.clauses import whole_clauses
from robot.voice.speech import STUCK_S, Speech
from robot.voice.voices import Voices
from robot.voice.volume import Volume, gain

log = logging.getLogger(__name__)

CACHE_BYTES = 10_000_000

_RECHECK_S = 0.2
_COLLECT_EVERY_S = 0.03
_NO_VOICE = "No voice works."


class Vocaliser:
    """Given no `audio`, it plays nothing until `load` has been called and `audio` has been set."""

    def __init__(
        self, settings: Settings, audio: Audio | None, volume: Volume, events: Events
    ) -> None:
        self._locale = Locale(settings.language)
        self._languages = settings.spoken_languages
        self._is_remote = settings.tts.is_remote
        self.audio = audio
        self._volume = volume
        self._events = events
        self._voices = Voices(settings)
        self._speeches: set[Speech] = set()
        self._fixed: dict[str, list[Clip]] = {}  # by their words; empty until synthesised
        self._to_prepare: deque[str] = deque()
        self._cached_bytes = 0
        self._closed = False
        self._work = threading.Event()
        if audio:
            self.load()

    @property
    def is_audible(self) -> bool:
        """Whether there is a loudspeaker. A tone needs no voice."""
        fault = self._events.faults.get(Part.LOUDSPEAKER)
        return bool(self.audio) and (not fault or fault.startswith(_NO_VOICE))

    def load(self) -> None:
        """Load and warm the engine, which may mean a download."""
        try:
            self._voices.load()
        except RobotError as error:
            self._fail(error)
        whole_clauses(self._locale.data("voice")["readings_sample"], self._locale)
        threading.Thread(target=self._serve, name="voice", daemon=True).start()

    def begin(self, min_volume: int = 0, language: str = "") -> Speech:
        """A reply that is still to be written. It is synthesised as it comes, and held back."""
        track, volume = self._new_track(), self._volume.percent
        locale = Locale(language) if language in self._languages else self._locale
        speech = Speech(locale, track, self._play, self._work.set, min_volume, volume)
        if not speech.is_over:
            self._speeches.add(speech)
        return speech

    def say(self, text: str, min_volume: int = 0, *, tone: bool = False) -> Speech:
        """Words that are whole already, and play at once."""
        speech = self.begin(min_volume, language_of(text, self._locale.language))
        if tone:
            speech.ring()
        speech.add(text)
        speech.end()
        speech.release()
        return speech

    async def record(self, text: str, rate: int) -> AsyncGenerator[Samples, None]:
        """The sound of these words as it is made, for another device to play at its own volume."""
        language, track = language_of(text, self._locale.language), Track(rate)
        locale = Locale(language) if language in self._languages else self._locale
        speech = Speech(locale, track, lambda _: None, self._work.set, min_volume=100)
        self._speeches.add(speech)
        speech.add(text)
        speech.end()
        track.fail_unless_taken(STUCK_S)
        try:
            while not speech.is_spent:
                await asyncio.sleep(_COLLECT_EVERY_S)
                if track.heard_s < track.length_s and (sound := _taken(track)):
                    track.fail_unless_taken(STUCK_S)
                    yield np.concatenate(sound)
        finally:
            speech.stop()

    def chime(self) -> None:
        track = self._new_track()
        track.gain = gain(self._volume.percent)
        track.add([sounds.chime()])
        track.ended = True
        self._play(track)

    def prepare(self, texts: Iterable[str]) -> None:
        """Keep the sound of these replies, the first ones first, while there is room."""
        for text in texts:
            for words in whole_clauses(text, self._locale):
                if words not in self._fixed:
                    self._fixed[words] = []
                    if not self._is_remote:  # a server may charge, so it waits for the first use
                        self._to_prepare.append(words)
        self._work.set()

    def close(self) -> None:
        self._closed = True
        for speech in self._speeches.copy():
            speech.stop()
        self._work.set()

    def _new_track(self) -> Track:
        track = self.audio.new_track() if self.audio else Track(RATE)
        track.failed = self._closed or not self.audio
        return track

    def _play(self, track: Track) -> None:
        if self.audio:
            self.audio.play(track)

    def _serve(self) -> None:
        while not self._closed:
            self._work.clear()
            self._speeches -= {speech for speech in self._speeches.copy() if speech.is_over}
            due = [speech for speech in self._speeches.copy() if speech.is_due]
            if due:
                first = max(due, key=lambda speech: speech.is_awaited)
                try:
                    first.render(self._synthesise, self._volume.percent)
                except RobotError as error:
                    self._fail(error)
                except Exception:  # the next reply still needs this thread
                    log.exception("Speaking failed")
                    first.stop()
            elif self._to_prepare and not self._speeches:
                self._prepare_one(self._to_prepare.popleft())
            else:
                self._work.wait(_RECHECK_S if self._speeches else None)

    def _prepare_one(self, words: str) -> None:
        if self._voices.degraded or self._cached_bytes >= CACHE_BYTES:
            return
        with suppress(RobotError):
            for _ in self._synthesise(words, self._locale.language):
                if self._speeches:  # someone is waiting
                    self._to_prepare.append(words)
                    return

    def _synthesise(self, words: str, language: str) -> Iterator[Clip]:
        if cached := self._fixed.get(words):
            yield from cached
            return
        pieces, was_degraded = [], self._voices.degraded
        for piece in self._voices.stream(words, language):
            pieces.append(piece)
            yield piece
        if self._events.faults.get(Part.LOUDSPEAKER, "").startswith(_NO_VOICE):
            self._events.recover(Part.LOUDSPEAKER)
        in_own_voice = not (was_degraded or self._voices.degraded)
        if words in self._fixed and in_own_voice and self._cached_bytes < CACHE_BYTES:
            self._fixed[words] = [Clip(piece.samples.copy(), piece.rate) for piece in pieces]
            self._cached_bytes += sum(piece.samples.nbytes for piece in pieces)

    def _fail(self, error: RobotError) -> None:
        self._events.fail(Part.LOUDSPEAKER, f"{_NO_VOICE} {error}")


def _taken(track: Track) -> list[Samples]:
    return [frame.sound for frame in iter(lambda: track.take(heard_at=0), None)]
