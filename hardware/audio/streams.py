"""One opening of the microphone or of the speaker. Their callbacks never wait."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import soxr

from hardware.audio import portaudio
from hardware.audio.blocks import RATE, Block
from hardware.audio.portaudio import Device, Side
from hardware.audio.reference import Reference
from hardware.audio.track import FRAME_S, Track

STALL_S = 1.5  # a stream with no callback for this long has stopped
START_S = 3  # for its first callback: a Bluetooth device takes a while to wake

_MICROPHONE_BLOCK_S = 0.032  # one window of the voice detector
_MICROPHONE_BUFFER_S = 0.3  # room for a late callback; a prompt one is not delayed by it
_USUAL_RATES = (48_000, 44_100, RATE)


class Stream:
    side: Side
    flowing = False  # its callback has run
    _stream: Any
    _due = 0.0

    @property
    def rate(self) -> int:
        return round(float(self._stream.samplerate))

    @property
    def stalled(self) -> bool:
        if time.monotonic() > self._due:
            time.sleep(0.1)  # the whole process may have stood still, and the callback with it
        return time.monotonic() > self._due or not self._stream.active

    def start(self) -> None:
        self._due = time.monotonic() + START_S
        portaudio.start(self.side, self._stream)

    def close(self) -> None:
        self._stream.close()


class Microphone(Stream):
    side = "microphone"

    def __init__(
        self,
        device: Device,
        rates: Sequence[int],
        channels: int,
        channel: int,
        reference: Reference,
        deliver: Callable[[Block], None],
    ) -> None:
        self._pick = slice(channel, None, channels)  # an array's other channels are unprocessed
        self._reference = reference
        self._deliver = deliver
        self._stream = portaudio.open_stream(
            self.side,
            device,
            [*rates, *_USUAL_RATES],
            channels,
            _MICROPHONE_BLOCK_S,
            _MICROPHONE_BUFFER_S,
            self._take,
        )
        self._resampler = None if self.rate == RATE else soxr.ResampleStream(self.rate, RATE, 1)

    def _take(self, buffer: Any, _length: int, _times: Any, status: Any) -> None:
        self._due, self.flowing = time.monotonic() + STALL_S, True
        if status:
            self._reference.restart()
        samples = np.frombuffer(buffer, np.float32)[self._pick].copy()
        if self._resampler:
            samples = self._resampler.resample_chunk(samples)
        if len(samples):
            self._deliver(self._reference.beside(samples))


class Loudspeaker(Stream):
    """Plays silence between tracks: an output that wakes for each reply swallows its start."""

    side = "speaker"

    def __init__(
        self, device: Device, rate: int, buffer_s: float, tracks: set[Track], reference: Reference
    ) -> None:
        self.stutters = 0
        self._tracks = tracks
        self._reference = reference
        rates = [rate, device.rate, *_USUAL_RATES]
        self._stream = portaudio.open_stream(
            self.side, device, rates, 1, FRAME_S, buffer_s, self._give
        )
        self._rate = self.rate
        self._delay_s = self._stream.latency

    def _give(self, buffer: Any, _length: int, _times: Any, status: Any) -> None:
        now = time.monotonic()
        self._due, self.flowing = now + STALL_S, True
        if status:
            self.stutters += bool(self._tracks)
            self._reference.restart()
        mix = None
        for track in self._tracks.copy():
            track.failed |= track.rate != self._rate  # it was made for another speaker
            if track.spent:
                self._tracks.discard(track)
            elif frame := track.take(now + self._delay_s):
                mix = frame if mix is None else mix + frame
        buffer[:] = bytes(len(buffer)) if mix is None else mix.sound.tobytes()
        self._reference.write(None if mix is None else mix.reference, round(RATE * FRAME_S))
