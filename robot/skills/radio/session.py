"""One spell of playing, on a thread of its own, from a request to the next stop."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass

from hardware.audio.blocks import Clip
from robot.skills.radio.item import Cue, Item, Silent, Song, Station, Unplayable
from robot.skills.radio.stream.broadcast import Broadcast
from robot.skills.radio.stream.client import TIMEOUT_S, Client
from robot.voice.music import Music

log = logging.getLogger(__name__)

RETRY_AFTER_S = (0.3, 1, 2)
SOUND_AGAIN_AFTER_S = 20  # a stream that played this long has all its retries back
MOST_PASSED_OVER = 5  # songs in a row, or stations of the directory, that do not play


@dataclass(frozen=True)
class Hooks:
    is_public: Callable[[str], bool]
    is_time_up: Callable[[], bool]
    on_sound: Callable[[Item], None]  # the first of the session
    on_failure: Callable[[Item], None]


class Session:
    def __init__(self, cue: Cue, music: Music, hooks: Hooks) -> None:
        self.queue = cue.queue
        self.at = cue.at
        self.has_sounded = False
        self.has_failed = False
        self.settled = threading.Event()  # it has sounded, or never will
        self._from_s = cue.from_s
        self._hooks = hooks
        self._failure: Unplayable | None = None  # the latest
        self._client: Client | None = None
        self._broadcast: Broadcast | None = None
        self._playback = music.begin(self._hang_up)

    @property
    def item(self) -> Item:
        return self.queue[self.at]

    @property
    def title(self) -> str:
        return self._broadcast.title if self._broadcast else ""

    @property
    def position_s(self) -> float:
        return self._from_s + self._playback.heard_s

    @property
    def is_over(self) -> bool:
        return self._playback.over.is_set()

    def start(self) -> None:
        threading.Thread(target=self._run, name="radio", daemon=True).start()

    def stop(self) -> None:
        self._playback.stop()

    def _run(self) -> None:
        try:
            played = self._play_queue()
        except Exception:
            log.exception("Playing failed")
            played = False
        self.has_failed = not (played or self.is_over)
        if self.has_failed:
            self._hooks.on_failure(self.item)
        self.stop()

    def _play_queue(self) -> bool:
        """Songs follow each other. A station gives way only to another find of the same search."""
        failures = 0
        while True:
            item = self.item
            played = self._play_song(item) if isinstance(item, Song) else self._play_station(item)
            failures = 0 if played else failures + 1
            goes_on = isinstance(item, Song) or not (item.is_own or self.has_sounded)
            is_last = self.at + 1 == len(self.queue) or failures == MOST_PASSED_OVER
            if self.is_over or is_last or not goes_on:
                return played
            self.at, self._from_s = self.at + 1, 0

    def _play_song(self, song: Song) -> bool:
        from robot.skills.radio.stream.decoder import decode_file

        return self._play(decode_file(song.path, self._from_s))

    def _play_station(self, station: Station) -> bool:
        retries = 0
        while not self._tune_in(station):
            if self._playback.heard_s >= SOUND_AGAIN_AFTER_S:
                retries = 0
            has_rivals = not (station.is_own or self.has_sounded) and len(self.queue) > 1
            has_waited = isinstance(self._failure, Silent) and not self.has_sounded
            if has_rivals or has_waited or retries == len(RETRY_AFTER_S):
                return False
            if self._playback.over.wait(RETRY_AFTER_S[retries]):
                break
            retries += 1
        return True

    def _tune_in(self, station: Station) -> bool:
        """Whether it played to a proper end."""
        from robot.skills.radio.stream.decoder import decode_stream

        self._client = Client(self._hooks.is_public, trusted=station.is_own, timeout_s=TIMEOUT_S)
        self._broadcast = broadcast = Broadcast(self._client)
        if self.is_over:
            return True
        with closing(broadcast.chunks(station.url)) as chunks:
            return self._play(decode_stream(chunks)) and broadcast.is_finite

    def _play(self, clips: Iterable[Clip]) -> bool:
        try:
            self._playback.play(self._watched(clips))
        except Unplayable as error:
            self._failure = error
            if not self.is_over:
                log.warning("Cannot play %r: %s.", self.item.name, error)
            return False
        return self.has_sounded

    def _watched(self, clips: Iterable[Clip]) -> Iterator[Clip]:
        for clip in clips:
            if self._hooks.is_time_up():
                self.stop()
            yield clip
            if not self.has_sounded:
                self.has_sounded = True
                self.settled.set()
                self._hooks.on_sound(self.item)

    def _hang_up(self) -> None:
        self.settled.set()
        if self._client:
            self._client.close()
