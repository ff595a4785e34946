"""Bytes to sound, by FFmpeg, which may open nothing by itself."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer

from hardware.audio.blocks import Clip
from robot.skills.radio.item import Unplayable

RATE = 48_000
MAX_SOUNDLESS_BYTES = 8_000_000  # room for a cover picture

_CLIP_SAMPLES = RATE // 5
_OPTIONS = {
    "format_whitelist": "mp3,aac,ogg,flac,wav,aiff,mov,mpegts,asf",  # and no kind of playlist
    "protocol_whitelist": "none",
    "probesize": "65536",
    "analyzeduration": "500000",
}


class _Pipe:
    """A file that cannot seek. A failure is kept for later, since FFmpeg cannot carry it."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.failure: Exception | None = None
        self.soundless_bytes = 0
        self._chunks = chunks
        self._rest = b""

    def read(self, size: int) -> bytes:
        try:
            if self.soundless_bytes > MAX_SOUNDLESS_BYTES:
                raise Unplayable("it sends no sound")
            held = self._rest or next(self._chunks, b"")
        except Exception as error:
            self.failure, held = error, b""
        piece, self._rest = held[:size], held[size:]
        self.soundless_bytes += len(piece)
        return piece


def decode_stream(chunks: Iterator[bytes]) -> Iterator[Clip]:
    pipe = _Pipe(chunks)
    try:
        with _opened(pipe) as container:
            for clip in _clips(container):
                pipe.soundless_bytes = 0
                yield clip
    except Unplayable as error:
        raise pipe.failure or error from None
    if pipe.failure:
        raise pipe.failure


def decode_file(path: Path, from_s: float = 0) -> Iterator[Clip]:
    with _opened_file(path) as container:
        if from_s:
            container.seek(round(from_s * av.time_base))
        yield from _clips(container)


def read_tags(path: Path) -> dict[str, str]:
    """By their names in lower case. A damaged file has none."""
    with suppress(Unplayable), _opened_file(path) as container:
        tags = container.streams.audio[0].metadata | container.metadata
        return {name.lower(): value for name, value in tags.items()}
    return {}


@contextmanager
def _opened_file(path: Path) -> Iterator[InputContainer]:
    try:
        with path.open("rb") as file, _opened(file) as container:
            yield container
    except OSError as error:
        raise Unplayable(repr(error)) from None


@contextmanager
def _opened(file: Any) -> Iterator[InputContainer]:
    try:
        with av.open(file, "r", options=_OPTIONS, metadata_errors="ignore") as container:
            if not container.streams.audio:
                raise Unplayable("it holds no sound")
            yield container
    except (av.FFmpegError, ValueError) as error:
        raise Unplayable(f"it is not sound in a known format: {error}") from None


def _clips(container: InputContainer) -> Iterator[Clip]:
    """A station may change its rate or its channels between songs."""
    for _, run in groupby(_frames(container), lambda f: (f.rate, f.layout.name, f.format.name)):
        resampler = av.AudioResampler("s16", "mono", RATE, _CLIP_SAMPLES)
        for frame in chain(run, [None]):
            for mono in resampler.resample(frame):
                yield Clip(mono.to_ndarray()[0].astype(np.float32) / 32768, RATE)


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    for packet in container.demux(container.streams.audio[0]):
        with suppress(av.InvalidDataError):  # a stream is joined in the middle of a frame
            for frame in packet.decode():
                frame.pts = None
                yield frame
