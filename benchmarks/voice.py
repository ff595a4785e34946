"""The sound path alone, in the virtual room: `python -m benchmarks.voice [en|ja]`."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing

import psutil

from hardware.audio import Audio
from robot.core.events import Events
from robot.core.settings import Settings
from robot.voice import Vocaliser, Volume, open_audio
from tests.support.room import Room, wait_until

CLAUSES = {
    "en": ("That is a good question.", "Well,", "The capital of France is Paris."),
    "ja": ("いい質問ですね。", "はい、", "フランスの首都はパリです。"),
}
ROUNDS = 4


def first_sound_s(room: Room, speaker: Vocaliser, clause: str) -> float:
    began, speech = time.monotonic(), speaker.begin()
    speech.release()
    speech.add(clause)
    speech.end()
    first = wait_until(lambda: room.sounds_after(began))[0].start
    wait_until(lambda: speech.spoken == clause)
    room.wait_for_quiet(0.3)
    return first - began


def reopening_s(
    events: Events, away_s: float, unplug: Callable[[], None], plug: Callable[[], None]
) -> float:
    """From the moment that the plugging in begins."""
    unplug()
    wait_until(lambda: events.faults)
    time.sleep(away_s)
    began = time.monotonic()
    plug()
    wait_until(lambda: not events.faults)
    return time.monotonic() - began


def show(name: str, times: list[float]) -> None:
    print(f"{name}: median {statistics.median(times):.3f} s, slowest {max(times):.3f} s")


def measure(room: Room, audio: Audio, settings: Settings, events: Events) -> None:
    process, clauses = psutil.Process(), CLAUSES[settings.language]
    before = process.memory_info().rss
    speaker = Vocaliser(settings, audio, Volume(settings), events)
    show("First sound", [first_sound_s(room, speaker, text) for text in clauses * ROUNDS])
    print(f"The voice's memory: {(process.memory_info().rss - before) / 2**20:.0f} MiB")
    speaker.prepare(clauses)
    time.sleep(3)
    show("First sound, cached", [first_sound_s(room, speaker, text) for text in clauses * ROUNDS])
    outages = {
        "Sound server back": (room.stop_server, room.start_server),
        "Microphone back": (room.unplug_microphone, room.plug_microphone),
    }
    for name, outage in outages.items():
        show(name, [reopening_s(events, 3 + 0.3 * n, *outage) for n in range(ROUNDS)])


def main(language: str = "en") -> None:
    with Room() as room, tempfile.TemporaryDirectory() as data:
        os.environ.update(room.env)
        settings = Settings.model_validate({"language": language, "data_dir": data})
        events = Events()
        with closing(open_audio(settings, events)) as audio:
            measure(room, audio, settings, events)


if __name__ == "__main__":
    main(*sys.argv[1:])
