"""The child process of devices.py. It takes a request as JSON, and prints the answer likewise."""

import json
import sys
import time
from collections.abc import Callable
from contextlib import closing

from hardware.audio import RATE, Block, portaudio
from hardware.audio.reference import Reference
from hardware.audio.streams import Loudspeaker, Microphone, Stream
from hardware.audio.track import Track
from hardware.errors import HardwareError

_BUFFER_S = 0.2


def _list() -> dict[portaudio.Side, dict[str, int]]:
    sides: tuple[portaudio.Side, ...] = ("microphone", "speaker")
    return {
        side: {d.name: d.channels for d in portaudio.list_devices(side) if d.name != "default"}
        for side in sides
    }


def _listen(name: str, seconds: float, enough_dbfs: float) -> float:
    """The loudest level."""
    from robot.hearing.front_end import dbfs

    levels = [-100.0]

    def measure(block: Block) -> None:
        levels.append(dbfs(block.mic))

    with portaudio.scanned():
        device = portaudio.find("microphone", name)
        microphone = Microphone(device, [device.rate, RATE], 1, 0, Reference(), measure)
        end = time.monotonic() + seconds
        _run(microphone, lambda: max(levels) > enough_dbfs or time.monotonic() > end)
    return max(levels)


def _play(name: str, gain: float) -> None:
    from robot.voice.sounds import ring

    tracks: set[Track] = set()
    with portaudio.scanned():
        device = portaudio.find("speaker", name)
        speaker = Loudspeaker(device, device.rate, _BUFFER_S, tracks, Reference())
        track = Track(speaker.rate)
        track.add([ring()])
        track.gain, track.ended = gain, True
        tracks.add(track)
        _run(speaker, lambda: track.spent)


def _run(stream: Stream, is_done: Callable[[], bool]) -> None:
    with closing(stream):
        stream.start()
        while not is_done():
            if stream.stalled:
                raise portaudio.stopped(stream.side)
            time.sleep(0.05)


if __name__ == "__main__":
    jobs: dict[str, Callable[..., object]] = {"list": _list, "listen": _listen, "play": _play}
    job, *arguments = json.loads(sys.argv[1])
    try:
        print(json.dumps({"result": jobs[job](*arguments)}))
    except HardwareError as error:
        print(json.dumps({"error": str(error)}))
