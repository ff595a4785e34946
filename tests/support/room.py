"""A virtual room: a private PulseAudio server with a microphone and a speaker.

Both are recorded and timed the same way, so the recorders' own delay cancels out of any interval
between them. Times are `time.monotonic()`. Needs Debian's pulseaudio, pulseaudio-utils and
libasound2-plugins.
"""

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hardware.audio import RATE

LOUD = 0.01  # -40 dBFS: a sample above this is sound
GAP_S = 0.2  # a shorter silence does not end a sound
KEPT_S = 120  # of each recording
PATIENCE_S = 60  # a wait ends as soon as it can, so only a test that fails pays for this
STEADY_BUFFER_MS = 200  # for audio.buffer_ms, where a busy machine must not make a stutter
_BLOCK = RATE // 100
_NO_RADIO_DIRECTORY = {"ROBOT_RADIO__DIRECTORY_URL": ""}  # only a robot with a speaker asks it
_RAW = ["--raw", "--format=float32le", f"--rate={RATE}"]


class Span(NamedTuple):
    start: float
    end: float


def wait_until(condition, timeout_s=PATIENCE_S):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {timeout_s} s"
        time.sleep(0.01)
    return value


class Room:
    """A context manager. A program that runs with `env` hears and speaks in it."""

    def __init__(self, extra_env=None, echo_db=None):
        """`echo_db`, such as -10, feeds the speaker back into the microphone at that gain."""
        self.env = {**os.environ, **_NO_RADIO_DIRECTORY, **(extra_env or {})}
        self._echo_db = echo_db
        self._server = None
        self._mic, self._speaker = _Recorder("mic"), _Recorder("speaker")
        self._people = ThreadPoolExecutor()

    def __enter__(self):
        self._temporary = tempfile.TemporaryDirectory(prefix="room-")
        self._folder = Path(self._temporary.name)
        self.env.update(
            ALSA_CONFIG_PATH=str(self._folder / "alsa.conf"),
            PULSE_COOKIE=str(self._folder / "cookie"),
            PULSE_SERVER=f"unix:{self._folder / 'socket'}",
            PULSE_SINK="speaker",
            PULSE_SOURCE="mic.monitor",
        )
        self.name_devices({})
        try:
            self.start_server()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop_server()
        self._people.shutdown()
        self._temporary.cleanup()

    def start_server(self):
        """Plug the devices in, at the same address as before."""
        if self._server:
            return
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"]
        command += ["--use-pid-file=no", "--disable-shm=yes"]
        socket, log = self._folder / "socket", self._folder / "server.log"
        command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self._folder))
        with log.open("wb") as out:
            self._server = subprocess.Popen(command, env=self.env | private, stdout=out, stderr=out)
        wait_until(lambda: self._server.poll() is not None or self.pactl("info", check=False))
        assert self._server.poll() is None, f"PulseAudio did not start:\n{log.read_text()}"
        self.add_sink("speaker")
        self._speaker.start(self.env)
        self.plug_microphone()
        wait_until(self._speaker.live.is_set)

    def stop_server(self):
        """Unplug the devices. What was recorded is kept."""
        self._mic.stop()
        self._speaker.stop()
        if self._server:
            self._server.kill()
            self._server.wait()
            self._server = None

    @contextmanager
    def frozen(self):
        """The server hangs: streams stop with no error, and requests get no answer."""
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    def plug_microphone(self):
        self._mic_module = self.add_sink("mic")
        self._mic.start(self.env)
        if self._echo_db is not None:
            path = "source=speaker.monitor sink=mic latency_msec=40 adjust_time=0"
            self.pactl("load-module", "module-loopback", path)
            # Nothing else plays yet. PulseAudio's volumes are cubic.
            stream = wait_until(lambda: self.pactl("list", "short", "sink-inputs")).split()[0]
            volume = round(65536 * 10 ** (self._echo_db / 60))
            self.pactl("set-sink-input-volume", stream, str(volume))
        wait_until(self._mic.live.is_set)

    def unplug_microphone(self):
        """The server stays, and moves whoever listened to the speaker's monitor."""
        self._mic.stop()
        self.pactl("unload-module", self._mic_module)

    def add_sink(self, name, channels=1):
        """Another device; `name`.monitor hears what is played to it. Returns its module."""
        options = f"sink_name={name} rate={RATE} channels={channels} norewinds=1"
        return self.pactl("load-module", "module-null-sink", options)

    def name_devices(self, devices):
        """Offer ALSA devices beside the default: each name with its PulseAudio source or sink."""
        server = f'type pulse; server "{self.env["PULSE_SERVER"]}"'
        lines = [f"{kind}.!default {{ {server} }}" for kind in ("pcm", "ctl")]
        for name, device in devices.items():
            side = "capture" if device.endswith(".monitor") else "playback"
            body = f'type asym; {side}.pcm {{ {server}; device "{device}" }}'
            lines.append(f'pcm."{name}" {{ {body} }}')
            if ":" in name:  # as in a card's "USB (hw:1,0)", which ALSA reads as having arguments
                arguments = "@args [A B]; @args.A.type string; @args.B.type string; comment $B"
                lines.append(f'pcm."{name.partition(":")[0]}" {{ {arguments}; {body} }}')
        draft = self._folder / "draft.conf"
        draft.write_text("\n".join(lines))
        draft.replace(self.env["ALSA_CONFIG_PATH"])  # a new inode, so that ALSA reads it again

    def pactl(self, *arguments, check=True):
        command = ["pactl", *arguments]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, check=check)
        return done.stdout.strip()

    def play(self, samples, sink):
        """Play floats at 16 kHz, one column for each channel, and wait."""
        channels = 1 if samples.ndim == 1 else samples.shape[1]
        command = ["pacat", "-d", sink, "--latency-msec=200", f"--channels={channels}", *_RAW]
        subprocess.run(command, env=self.env, input=samples.astype("<f4").tobytes(), check=True)

    def say(self, samples):
        """Speak a 16 kHz mono clip, int16 or float; wait; return when its last sound played."""
        return self.start_saying(samples).result().end

    def start_saying(self, samples):
        """Like `say`, at once. A future of the `Span` from the clip's first sound to its last."""
        return self._people.submit(
            self._say, samples / 32768 if samples.dtype == np.int16 else samples
        )

    def _say(self, samples):
        loud = np.flatnonzero(np.abs(samples) > LOUD)
        assert samples.ndim == 1 and loud.size, "a clip must be mono and audible"
        began = time.monotonic()
        self.play(np.pad(samples, (0, RATE // 10)), "mic")
        self._mic.catch_up()
        # Found by its shape, since the microphone may hear the speaker as well.
        times, heard = self._mic.recording(began - 0.1)
        size = 1 << (len(heard) + len(samples)).bit_length()
        match = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(samples, size).conj())
        offset = match[: len(heard) - loud[-1]].argmax()
        return Span(*map(float, times[offset + loud[[0, -1]]]))

    def played(self, since=0.0):
        """What the speaker has played since then, as floats at 16 kHz."""
        self._speaker.catch_up()
        return self._speaker.recording(since)[1]

    def sounds_after(self, t):
        """The `Span`, so far, of each of the speaker's sounds that was not over by `t`."""
        return [sound for sound in list(self._speaker.sounds) if sound.end > t]

    def first_sound_after(self, t, timeout):
        """When the speaker first sounded in [t, t + timeout] (`t` if it already was), or None."""
        while not (sounds := self.sounds_after(t)) and self._speaker.is_before(t + timeout):
            time.sleep(0.02)
        sounds = sounds or self.sounds_after(t)
        return max(t, sounds[0].start) if sounds and sounds[0].start <= t + timeout else None

    def wait_for_quiet(self, quiet_s=0.6, timeout_s=PATIENCE_S):
        """Wait until the speaker has been silent for `quiet_s`."""
        self._speaker.catch_up()
        wait_until(lambda: not self.sounds_after(self._speaker.reached - quiet_s), timeout_s)


class _Recorder:
    """Keeps what is played to a sink, and the time of each sound."""

    def __init__(self, sink):
        self.sounds = []
        self.live = threading.Event()
        self.reached = 0.0
        self._sink = sink
        self._blocks = deque(maxlen=KEPT_S * RATE // _BLOCK)
        self._process = None

    def start(self, env):
        command = ["parec", "-d", f"{self._sink}.monitor", "--latency-msec=10", "--channels=1"]
        self._process = subprocess.Popen([*command, *_RAW], env=env, stdout=subprocess.PIPE)
        self._thread = threading.Thread(target=self._listen, args=[self._process], daemon=True)
        self._thread.start()

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._thread.join()
            self._process = None
            self.live.clear()

    def is_before(self, t):
        """Whether sound from before `t` is still to come. A busy machine delays it."""
        return (self.reached if self.live.is_set() else time.monotonic()) < t

    def catch_up(self):
        now = time.monotonic()
        wait_until(lambda: not self.is_before(now))

    def recording(self, since):
        """The time of each sample, and the samples."""
        starts, blocks = zip(*(b for b in list(self._blocks) if b[0] >= since), strict=True)
        return np.add.outer(starts, np.arange(_BLOCK) / RATE).ravel(), np.concatenate(blocks)

    def _listen(self, process):
        # Time comes from the sample count, anchored on the promptest block of the last second,
        # so a busy machine that delays this thread does not delay the timestamps.
        origins = deque(maxlen=100)
        count = 0
        with process.stdout as stream:
            while len(data := stream.read(4 * _BLOCK)) == 4 * _BLOCK:
                origins.append(time.monotonic() - (count + _BLOCK) / RATE)
                self._keep(min(origins) + count / RATE, np.frombuffer(data, "<f4"))
                count += _BLOCK
                if count >= RATE // 5:
                    self.live.set()

    def _keep(self, at, block):
        self._blocks.append((at, block))
        if (loud := np.flatnonzero(np.abs(block) > LOUD)).size:
            start, end = (at + int(index) / RATE for index in loud[[0, -1]])
            if self.sounds and start - self.sounds[-1].end < GAP_S:
                self.sounds[-1] = Span(self.sounds[-1].start, end)
            else:
                self.sounds.append(Span(start, end))
        self.reached = at + _BLOCK / RATE
