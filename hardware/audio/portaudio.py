"""PortAudio: loading it, keeping it quiet, and finding devices by name."""

import atexit
import ctypes
import re
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from ctypes.util import find_library
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from hardware.errors import HardwareError

Side = Literal["microphone", "speaker"]

_CARD_NUMBER = re.compile(r"\s*\(hw:\d+,\d+\)")  # it changes from boot to boot
_START_CHECK_S = 0.5
_SETTINGS = {"microphone": "audio.input", "speaker": "audio.output"}
_BUSY = "Another program is probably using it: close that program."
_MISSING = (
    "PortAudio is missing. Run `sudo apt install libportaudio2` on Debian, "
    "or `brew install portaudio` on macOS."
)


@dataclass(frozen=True)
class Device:
    index: int
    name: str  # with no card number, so it can go in the settings
    channels: int
    rate: int
    default: bool
    raw: bool  # the card itself, with no conversion of rates in between


def require() -> None:
    """Raise if the library is missing. This touches no device, so it cannot hang."""
    if sys.platform == "linux" and not find_library("portaudio"):
        raise HardwareError(_MISSING)


@contextmanager
def scanned() -> Iterator[None]:
    """PortAudio lists the devices once, on entry. Streams must close before the exit."""
    sounddevice = _library()
    # Its own _initialize() shuts stderr meanwhile, which would swallow other threads' log lines.
    if code := sounddevice._lib.Pa_Initialize():
        raise HardwareError(f"PortAudio cannot start (error {code}). Check the sound server.")
    try:
        yield
    finally:
        sounddevice._lib.Pa_Terminate()


def list_devices(side: Side) -> list[Device]:
    """The microphones or the speakers that are free to use."""
    with scanned():
        return [device for device in _devices(side) if device.channels]


def find(side: Side, name: str) -> Device:
    """The device whose name holds `name`, or else the default."""
    wanted = _CARD_NUMBER.sub("", name).strip().casefold()
    devices = _devices(side)
    named = [d for d in devices if (wanted in d.name.casefold() if wanted else d.default)]
    if usable := [device for device in named if device.channels]:
        return min(usable, key=lambda device: device.name.casefold() != wanted)
    if named:
        raise HardwareError(f'"{named[0].name}" offers no {side}. {_BUSY}')
    problem = f'No {side} named "{name}"' if wanted else f"No {side} was found"
    others = ", ".join(f'"{device.name}"' for device in devices if device.channels)
    choice = f", or set {_SETTINGS[side]} to one of {others}" if others else ""
    raise HardwareError(f"{problem}. Plug it in and close any program that holds it{choice}.")


def open_stream(
    side: Side,
    device: Device,
    rates: Sequence[int],
    channels: int,
    block_s: float,
    latency_s: float,
    callback: Callable[..., None],
) -> Any:
    """A stream of floats, not yet started, at the first of `rates` that the device takes."""
    sounddevice = _library()
    kind = sounddevice.RawInputStream if side == "microphone" else sounddevice.RawOutputStream
    for rate in rates:
        try:
            size = round(rate * block_s)
            return kind(rate, size, device.index, channels, "float32", latency_s, callback=callback)
        except sounddevice.PortAudioError as error:
            cause = error.args[0].rpartition(": ")[2]
    raise HardwareError(f'The {side} "{device.name}" does not open ({cause}). {_BUSY}')


def start(side: Side, stream: Any) -> None:
    """If the device has gone since it was opened, PortAudio's thread dies holding a lock, and the
    call that started it never returns (PortAudio's bug 535). So another thread makes that call.
    """
    started = threading.Event()

    def call() -> None:
        with suppress(_library().PortAudioError):
            stream.start()
            started.set()

    caller = threading.Thread(target=call, name="audio start", daemon=True)
    caller.start()
    caller.join(_START_CHECK_S)
    while caller.is_alive() and (stream.active or stream.stopped):  # neither, once it has died
        caller.join(_START_CHECK_S)
    if caller.is_alive():
        _abandon(stream)
    if not started.is_set():
        raise stopped(side)


def stopped(side: Side) -> HardwareError:
    return HardwareError(f"The {side} has stopped. Check its cable and the sound server.")


def _abandon(stream: Any) -> None:
    """Closing it would abort the process over that lock, and so would the end of `scanned`.

    A stream begins with a magic number. Without that, PortAudio forgets it and leaves it alone.
    """
    _library()._ffi.cast("unsigned long *", stream._ptr)[0] = 0
    stream.close()


def _devices(side: Side) -> list[Device]:
    sounddevice = _library()
    direction = "input" if side == "microphone" else "output"
    default = sounddevice.default.device[direction]
    return [
        Device(
            index=found["index"],
            name=_CARD_NUMBER.sub("", found["name"]),
            channels=found[f"max_{direction}_channels"],
            rate=round(found["default_samplerate"]),
            default=found["index"] == default,
            raw=bool(_CARD_NUMBER.search(found["name"])),
        )
        for found in sounddevice.query_devices()
    ]


@cache
def _library() -> Any:
    require()
    _silence_c_libraries()
    try:
        import sounddevice
    except OSError:
        raise HardwareError(_MISSING) from None
    except Exception as error:  # the import starts PortAudio, and defines this error's class
        raise HardwareError(f"PortAudio cannot start ({error}). Check the sound server.") from None
    atexit.unregister(sounddevice._exit_handler)  # it waits for ever on a hung sound server
    sounddevice._terminate()  # the import's scan would otherwise stand for good
    return sounddevice


def _silence_c_libraries() -> None:
    """ALSA, JACK and PortAudio print a page for each scan or outage, and the last has no switch.

    Only C's `stderr` stream is pointed away. Python and its log write to the descriptor.
    """
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        libc.fopen.restype = ctypes.c_void_p
        ctypes.c_void_p.in_dll(libc, "stderr").value = libc.fopen(b"/dev/null", b"we")
