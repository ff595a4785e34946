"""Keeping the microphone and the speaker open, whatever happens to them."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue

from hardware.audio import portaudio
from hardware.audio.blocks import RATE, Block
from hardware.audio.monitor import MonitorWatch
from hardware.audio.portaudio import Side
from hardware.audio.reference import Reference
from hardware.audio.streams import START_S, Loudspeaker, Microphone, Stream
from hardware.audio.track import Track
from hardware.errors import HardwareError

log = logging.getLogger(__name__)

BACKLOG_BLOCKS = 100  # about three seconds
ZEROS_S = 10
STUTTERS = 10

_SIDES: tuple[Side, ...] = ("speaker", "microphone")
_CHECK_S = 0.25
_CLOSE_S = 0.3
_RETRY_S = 0.5
# Looking for one device closes the other for a moment, and a gap in hearing is the worse one.
# A new card ends the wait at once, and so does a sound for the missing speaker.
_SLOWEST_RETRY_S = {"microphone": 1.0, "speaker": 30.0}

_ONLY_ZEROS = "The microphone gives exact zeros: it is muted, or it has a noise gate."
_OVERFLOW = "Listening fell behind the microphone, so some sound was dropped."
_STUTTERING = "The speaker stutters. Raise audio.buffer_ms."


@dataclass(frozen=True)
class Choice:
    """Devices by a part of their names; empty for the defaults."""

    microphone: str = ""
    speaker: str = ""
    channels: int = 1
    channel: int = 0
    buffer_s: float = 0.04


class Audio:
    """`report` gets a side and its fault, or None when it works, each time that changes."""

    def __init__(self, choice: Choice, report: Callable[[Side, str | None], None]) -> None:
        portaudio.require()
        self.dropped = 0  # blocks that nobody read in time
        self._choice = choice
        self._report = report
        self._faults: dict[Side, str | None] = {}
        self._blocks: SimpleQueue[Block] = SimpleQueue()
        self._tracks: set[Track] = set()
        self._speaker_rate = 48_000  # kept while speakers take it, since tracks are made for it
        self._is_read = False
        self._zeros = 0
        self._log_once = cache(log.log)
        self._tried = threading.Event()
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep_open, name="audio", daemon=True)
        self._keeper.start()

    def read(self, timeout_s: float) -> Block | None:
        """The next block. Blocks are kept from the first call on."""
        self._is_read = True
        try:
            block = self._blocks.get(timeout=timeout_s)
        except Empty:
            return None
        self._zeros = 0 if block.mic.any() else self._zeros + len(block.mic)
        if self._zeros >= ZEROS_S * RATE:
            self._log_once(logging.INFO, _ONLY_ZEROS)
        if self.dropped:
            self._log_once(logging.INFO, _OVERFLOW)
        return block

    def new_track(self) -> Track:
        return Track(self._speaker_rate)

    def play(self, track: Track) -> None:
        """Start it, alongside any others. It fails if one more try finds no speaker."""
        self._tracks.add(track)
        if self._closing.is_set():
            self._fail_tracks()
        elif self._faults.get("speaker"):
            track.fail_unless_taken(START_S)  # the try may hang along with the sound server

    def wait_opened(self, timeout_s: float) -> bool:
        """Wait until both devices have had their first try. One that has not is reported."""
        if self._tried.wait(timeout_s):
            return True
        for side in set(_SIDES) - set(self._faults):
            self._note(side, str(portaudio.stopped(side)))
        return False

    def close(self) -> None:
        self._closing.set()
        self._fail_tracks()
        self._keeper.join(_CLOSE_S)  # closing a stream waits for ever on a hung sound server

    def _keep_open(self) -> None:
        retry_s = _RETRY_S
        while not self._closing.is_set():
            before = self._working()
            try:
                with portaudio.scanned(), ExitStack() as stack:
                    streams = self._open_both(stack)
                    retry_s = min(2 * retry_s, 60) if self._working() == before else _RETRY_S
                    self._watch(streams, stack, retry_s)
            except Exception as error:
                for side in _SIDES:
                    self._note(side, str(error))
            if not self._working():
                self._closing.wait(_RETRY_S)

    def _open_both(self, stack: ExitStack) -> list[Stream]:
        reference = Reference()
        streams = []
        for side in _SIDES:
            try:
                stream = stack.enter_context(closing(self._open(side, reference)))
                stream.start()
                streams.append(stream)
            except HardwareError as error:
                self._note(side, str(error))
        return streams

    def _open(self, side: Side, reference: Reference) -> Stream:
        choice = self._choice
        if side == "speaker":
            device = portaudio.find(side, choice.speaker)
            speaker = Loudspeaker(
                device, self._speaker_rate, choice.buffer_s, self._tracks, reference
            )
            self._speaker_rate = speaker.rate
            return speaker
        device = portaudio.find(side, choice.microphone)
        if device.channels < choice.channels:
            raise HardwareError(
                f'"{device.name}" has {device.channels} channels. Lower audio.channels to that.'
            )
        # A sound server knows the card's real rate, and the rate that it shows us is made up.
        rates = [device.rate] if device.raw else [RATE, device.rate]
        return Microphone(device, rates, choice.channels, choice.channel, reference, self._deliver)

    def _watch(self, streams: list[Stream], stack: ExitStack, retry_s: float) -> None:
        """Return when it is time to close the streams and look for devices again."""
        monitor = stack.enter_context(closing(MonitorWatch())) if len(streams) == 2 else None
        opened_at, cards = time.monotonic(), _cards()
        while streams:
            for stream in streams.copy():
                if fault := _fault_of(stream, monitor):
                    self._note(stream.side, fault)
                    streams.remove(stream)
                    opened_at = time.monotonic()
                elif stream.flowing:
                    self._note(stream.side, None)
                if isinstance(stream, Loudspeaker) and stream.stutters >= STUTTERS:
                    self._log_once(logging.WARNING, _STUTTERING)
            if len(streams) == 1:
                (missing,) = set(_SIDES) - {streams[0].side}
                waited = time.monotonic() - opened_at >= min(retry_s, _SLOWEST_RETRY_S[missing])
                if self._tracks and missing == "speaker":
                    return
                if _cards() != cards or (waited and not self._tracks):  # music may never end
                    return
            if self._closing.wait(_CHECK_S if all(s.flowing for s in streams) else 0.02):
                return

    def _working(self) -> set[Side]:
        return {side for side, fault in self._faults.items() if fault is None}

    def _note(self, side: Side, fault: str | None) -> None:
        changed = self._faults.get(side, "") != fault
        self._faults[side] = fault
        if fault and side == "speaker":
            self._fail_tracks()
        if changed:
            self._report(side, fault)
        if len(self._faults) == len(_SIDES):
            self._tried.set()

    def _fail_tracks(self) -> None:
        for track in self._tracks.copy():
            track.failed = True
            self._tracks.discard(track)

    def _deliver(self, block: Block) -> None:
        if self._faults.get("microphone") or not self._is_read:
            return
        if self._blocks.qsize() >= BACKLOG_BLOCKS:
            self.dropped += 1
            with suppress(Empty):
                self._blocks.get_nowait()
        self._blocks.put(block)


def _fault_of(stream: Stream, monitor: MonitorWatch | None) -> str | None:
    if stream.stalled:
        return str(portaudio.stopped(stream.side))
    if stream.side == "microphone" and stream.flowing and monitor and monitor.hears_the_speaker():
        return (
            "The sound server offers the speaker's own sound in place of a microphone. "
            "Plug the microphone in, or make it the default."
        )
    return None


def _cards() -> set[Path]:
    return set(Path("/dev/snd").glob("pcm*"))
