"""When a microphone is unplugged, a sound server may hand its stream the speaker's own sound."""

import json
import os
import subprocess
from contextlib import suppress
from typing import Any

_ANSWER_S = 2


class MonitorWatch:
    """Asks PulseAudio or PipeWire through `pactl`. Without either, it sees nothing."""

    def __init__(self) -> None:
        self._asked = False
        self._saw_the_speaker = False  # its stream is gone for a moment at each stutter
        self._changes: subprocess.Popen[bytes] | None = None
        with suppress(OSError):
            self._changes = subprocess.Popen(
                ["pactl", "subscribe"],
                bufsize=0,
                env=os.environ | {"LC_ALL": "C"},  # it translates its events
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            assert self._changes.stdout
            os.set_blocking(self._changes.stdout.fileno(), False)

    def hears_the_speaker(self) -> bool:
        """The server is asked until it answers, and again only after it has reported a change."""
        if not (self._changes and self._changes.stdout):
            return False
        news = self._changes.stdout.read() or b""
        changed = b"source" in news or (b"sink-input" in news and not self._saw_the_speaker)
        if self._asked and not changed:
            return False
        self._asked = True
        try:
            command = ["pactl", "--format=json", "list"]
            state = json.loads(
                subprocess.run(command, capture_output=True, timeout=_ANSWER_S).stdout
            )
            sinks, sources = (
                _ours(state["sink_inputs"], "sink"),
                _ours(state["source_outputs"], "source"),
            )
            self._saw_the_speaker = bool(sinks)
            monitors = {sink["monitor_source"] for sink in state["sinks"] if sink["index"] in sinks}
            monitors.discard(os.environ.get("PULSE_SOURCE"))  # chosen on purpose
            return any(s["name"] in monitors for s in state["sources"] if s["index"] in sources)
        except subprocess.TimeoutExpired:
            self._asked = False
            return False
        except (ValueError, LookupError):
            return False

    def close(self) -> None:
        if self._changes:
            with self._changes as process:
                process.kill()


def _ours(streams: list[Any], end: str) -> set[int]:
    pid = str(os.getpid())
    return {s[end] for s in streams if s["properties"].get("application.process.id") == pid}
