"""Long sound that a skill plays, mixed into our own output so that the echo canceller hears it."""

import threading
from collections.abc import Callable, Iterable, Iterator
from enum import Enum

from hardware.audio.blocks import Clip
from hardware.audio.devices import Audio
from hardware.audio.track import Track
from robot.core.services import Service
from robot.voice.volume import Volume, gain

AHEAD_S = 8  # the most that is held ready, which rides out a slow network

_LOOK_S = 0.2
_HEADROOM = 0.5  # music is mastered far louder than a voice is synthesised


class Presence(Enum):
    """The share of its loudness that music has."""

    FULL = 1.0
    UNDER_SPEECH = 0.1
    SILENT = 0.0  # while the robot listens, so that no presenter's words reach a request


class Playback:
    """One thread plays, and any thread may stop it."""

    def __init__(
        self, audio: Audio, loudness: Callable[[], float], on_stop: Callable[[], None]
    ) -> None:
        self.over = threading.Event()
        self._audio = audio
        self._loudness = loudness
        self._on_stop = on_stop
        self._track = audio.new_track()

    @property
    def heard_s(self) -> float:
        """Of the latest `play`."""
        return self._track.heard_s

    def play(self, clips: Iterable[Clip]) -> None:
        """Returns when they have sounded, or it is over. They are drawn only as they are needed."""
        self._track = track = self._audio.new_track()
        self.steer()
        self._audio.play(track)
        try:
            track.add(self._paced(clips, track))
        finally:
            track.ended = True
            self._wait(track, ahead_s=0)
            track.stopped = True

    def steer(self) -> None:
        self._track.gain = self._loudness()

    def stop(self) -> None:
        self.over.set()
        self._track.stopped = True
        self._on_stop()

    def _paced(self, clips: Iterable[Clip], track: Track) -> Iterator[Clip]:
        for clip in clips:
            self._wait(track, AHEAD_S)
            if self.over.is_set():
                return
            yield clip

    def _wait(self, track: Track, ahead_s: float) -> None:
        self.steer()
        while track.length_s - track.heard_s > ahead_s and not track.failed:
            if self.over.wait(_LOOK_S):
                return
            self.steer()
        if track.failed:
            self.stop()


class Music(Service):
    """One playback at a time. The conversation says how far it gives way."""

    def __init__(self, volume: Volume) -> None:
        self.audio: Audio | None = None  # only the daemon has a speaker
        self.is_audible: Callable[[], bool] = lambda: True  # false while that is unplugged
        self.speech_was_cut = False  # by the request in progress, so its "stop" is spent
        self._volume = volume
        self._presence = Presence.FULL
        self._playback: Playback | None = None

    @property
    def can_play(self) -> bool:
        return self.audio is not None and self.is_audible()

    @property
    def is_playing(self) -> bool:
        return self._playback is not None and not self._playback.over.is_set()

    def begin(self, on_stop: Callable[[], None]) -> Playback:
        """In place of what is playing. Only if it `can_play`."""
        assert self.audio
        self.stop()
        self._playback = Playback(self.audio, self._loudness, on_stop)
        return self._playback

    def stop(self) -> None:
        if self._playback:
            self._playback.stop()

    def give_way(self, presence: Presence) -> None:
        before, self._presence = self._presence, presence
        if presence is not before and self._playback and self.is_playing:
            self._playback.steer()

    def _loudness(self) -> float:
        return _HEADROOM * gain(self._volume.percent) * self._presence.value
