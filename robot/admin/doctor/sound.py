"""The microphone, the speaker, the speech engines, and then all of them in one loop."""

import asyncio
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import numpy as np

from hardware.audio import RATE, Audio, Block, Samples, silence
from hardware.audio.portaudio import stopped
from hardware.errors import HardwareError
from robot.admin.doctor.software import absent_models, without_downloads
from robot.core.errors import RobotError
from robot.core.events import Events, Part
from robot.core.finding import Finding, fail, ok, skip, warn
from robot.core.settings import Settings
from robot.hearing.ear import Ear
from robot.hearing.signals import Signal, Transcript
from robot.language import Locale
from robot.language.phrases import Phrases
from robot.voice import Vocaliser, Volume, open_audio

BLOCK = 512
OPEN_WITHIN_S = 15
LEVEL_S = 1.5
ECHO_S = 0.7
REPEAT_S = 6
CLIPPED_SHARE = 0.01
QUIET_PERCENT = 20

_WITHOUT_MODELS = skip("It needs the models.")


class Sound:
    """Each check leaves its part ready for `loop`. The devices close when the process ends."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._events = Events()
        self._signals: list[Signal] = []
        self._vocaliser: Vocaliser | None = None
        self._ear: Ear | None = None

    def microphone(self) -> Finding:
        self._require(Part.MICROPHONE)
        samples = self._record(LEVEL_S)
        if not samples.any():
            return warn(
                "It gives exact zeros. A noise gate does that in a quiet room. Otherwise, check "
                "its mute switch, its level in `alsamixer`, and audio.channel."
            )
        dbfs = 10 * math.log10(np.mean(np.square(samples), dtype=float) + 1e-12)
        level = f"The room is at {dbfs:.0f} dBFS"
        if np.mean(np.abs(samples) > 0.99) > CLIPPED_SHARE:
            return warn(f"{level}, and clips. Lower the capture level in `alsamixer`.")
        return ok(f"{level}.")

    def speaker(self) -> Finding:
        self._require(Part.LOUDSPEAKER)
        percent = Volume(self._settings).percent
        if percent < QUIET_PERCENT:
            return warn(f'The robot\'s volume is only {percent}%. Tell it "louder".')
        return ok(f"It opens. The robot's volume is {percent}%.")

    def voice(self) -> Finding:
        if absent_models(without_downloads(self._settings)):
            return _WITHOUT_MODELS
        events = Events()
        vocaliser = Vocaliser(self._settings, None, Volume(self._settings), events)
        vocaliser.load()
        if fault := events.faults.get(Part.LOUDSPEAKER):
            return fail("No voice works. Check [tts], and that espeak-ng is installed.", fault)
        self._vocaliser = vocaliser
        return ok("It loads, and makes sound.")

    def recogniser(self) -> Finding:
        if absent_models(settings := without_downloads(self._settings)):
            return _WITHOUT_MODELS
        self._ear = Ear(settings, self._events, self._signals.append)
        return ok("It loads, and so does the wake word.")

    def loop(self) -> Finding:
        if not (self._vocaliser and self._ear) or self._events.faults:
            return skip("It needs the microphone, the speaker, the voice and the recogniser.")
        self._vocaliser.audio = self._audio
        words = Locale(self._settings.language).data("doctor")
        phrase = Phrases([words["phrase"]], self._settings.language, leeway=1)
        heard = self._transcribe(self._ear, self._say(self._vocaliser, words["phrase"], ECHO_S))
        if phrase.find(heard):
            return ok("It spoke, and understood itself.", heard)
        # Headphones, and speakerphones that cancel their echo, are sound but never hear themselves.
        both = self._say(self._vocaliser, words["ask"].format(phrase=words["phrase"]), REPEAT_S)
        heard = self._transcribe(self._ear, both[-REPEAT_S * RATE :])
        if phrase.find(heard):
            return ok("It does not hear its own speaker, but you heard it and it heard you.", heard)
        return fail(
            "It spoke, and understood neither itself nor an answer. If you heard nothing, check "
            "audio.output and the playback level in `alsamixer`. If you did hear it, check "
            "audio.input and the capture level, and repeat the words when it asks you to.",
            heard,
        )

    @cached_property
    def _audio(self) -> Audio:
        audio = open_audio(self._settings, self._events)
        if not audio.wait_opened(OPEN_WITHIN_S):
            for part in (Part.MICROPHONE, Part.LOUDSPEAKER):
                self._events.fail(part, "The sound system does not answer. Restart it, or reboot.")
        return audio

    def _require(self, part: Part) -> Audio:
        audio = self._audio
        if fault := self._events.faults.get(part):
            raise HardwareError(fault)
        return audio

    def _record(self, seconds: float, going_on: Callable[[], bool] = lambda: False) -> Samples:
        """From now until `seconds` after `going_on` ends."""
        while self._audio.read(0):
            pass
        blocks, left = [], seconds * RATE
        while left > 0:
            if not (block := self._require(Part.MICROPHONE).read(OPEN_WITHIN_S)):
                raise stopped("microphone")
            blocks.append(block.mic)
            left -= 0 if going_on() else len(block.mic)
        return np.concatenate(blocks)

    def _say(self, vocaliser: Vocaliser, text: str, then_s: float) -> Samples:
        """Returns what the microphone took in meanwhile, and for `then_s` more."""
        speech = vocaliser.begin()
        speech.add(text)
        speech.end()
        speech.release()
        with ThreadPoolExecutor() as pool:
            playing = pool.submit(asyncio.run, speech.finished())
            recording = self._record(then_s, lambda: not playing.done())
        if not playing.result():
            raise HardwareError(self._events.faults.get(Part.LOUDSPEAKER) or stopped("speaker"))
        return recording

    def _transcribe(self, ear: Ear, recording: Samples) -> str:
        self._signals.clear()
        ear.reset()
        ear.follow(ear.now)
        samples = np.concatenate([silence(RATE // 2), recording, silence(RATE)])
        for block in np.array_split(samples, len(samples) // BLOCK):
            ear.feed(Block(block, silence(len(block))))  # no reference, so the echo is kept
        ear.wait_idle()
        if fault := self._events.faults.get(Part.RECOGNISER):
            raise RobotError(f"{fault} Close what keeps the CPU busy, or choose another stt.model.")
        texts = [signal.text for signal in self._signals if isinstance(signal, Transcript)]
        return texts[-1] if texts else ""
