"""From the microphone's blocks to signals: when somebody speaks, and what they said."""

import threading
from collections.abc import Callable
from functools import partial

from hardware.audio import RATE, Block, Samples
from robot.core.events import Events
from robot.core.settings import Settings
from robot.core.voices import Voiceprint, Voices
from robot.hearing.activity import FRAME, PAUSING_FRAMES, Activity, Burst, Silero
from robot.hearing.address import Address
from robot.hearing.elsewhere import excerpt_of
from robot.hearing.engines.recogniser import Nearest, nothing_near
from robot.hearing.excerpts import Excerpts
from robot.hearing.front_end import FrontEnd
from robot.hearing.gain import gain_for
from robot.hearing.own_sound import OwnSound
from robot.hearing.scribe import Dictation, Scribe
from robot.hearing.signals import Forecast, Signal, SpeechStopped, Transcript
from robot.hearing.stillness import Stillness
from robot.hearing.tape import Tape
from robot.hearing.wake_model import Verdict, WakeModel
from robot.hearing.waking import Waking
from robot.hearing.worker import Worker

_CALL_S = 1.0
_LONGEST_CALL_S = 2.2
_CHIME_S = 0.7
_GAIN_LASTS_S = 30
_OWN_LEAD_S = 0.7
_READ_AHEAD_EVERY = 8  # frames


class Ear:
    """Any thread may call it. `report` is called on the listening and the recognition thread."""

    def __init__(
        self,
        settings: Settings,
        events: Events,
        report: Callable[[Signal], None],
        voices: Voices | None = None,
        *,
        live: bool = False,
    ) -> None:
        """If the sound is `live`, somebody is waiting, so recognition begins while they speak."""
        self._live = live
        self._report = report
        self._voices = voices
        self._wake_settings = settings.wake
        self._chimes = settings.wake.chime
        self._wake_model = WakeModel(settings.wake) if settings.wake.word else None
        self._address = Address(settings, self._wake_model.words if self._wake_model else "")
        self._scribe = Scribe(settings, events, self._address)
        self._front_end = FrontEnd(events)
        self._silero = Silero()
        self._tape = Tape()
        self._own_sound = OwnSound(settings.wake)
        self._worker = Worker()
        self._nearest: Nearest = nothing_near
        self._lock = threading.RLock()
        self.reset()

    @property
    def now(self) -> float:
        """The sample clock."""
        return self._tape.now

    @property
    def is_still(self) -> bool:
        """Nothing has stirred for a while."""
        return self._stillness.is_still

    def reset(self) -> None:
        """Start afresh after a gap in the sound. The clock goes on."""
        with self._lock:
            self._stillness = Stillness()
            self._activity = Activity()
            self._waking = Waking(dealt_with=self.now)
            self._excerpts = Excerpts(self._tape, self._activity, self._waking)
            self._following: float | None = None
            self._reset_at = self.now
            self._chance_of_speech = 0.0
            self._gain = 1.0  # for the request that follows a faint call
            self._front_end.reset()
            self._tape.erase()
            self._silero.reset()
            if self._wake_model:
                self._wake_model.reset()

    def feed(self, block: Block) -> None:
        self._own_sound.add(block.played)
        # It would raise what is left of the robot's own voice too.
        if self.now - self._waking.fired > (_CHIME_S if block.played.any() else _GAIN_LASTS_S):
            self._gain = 1.0
        for frame in self._front_end.frames(block):
            with self._lock:
                self._hear(frame)
        with self._lock:
            if self._wake_model and self._own_sound.is_called_over(block, self._chance_of_speech):
                self._wake_model.reset()  # or it would hear the same call
                self._wake()

    def follow(self, since: float, nearest: Nearest = nothing_near) -> None:
        """Give a Transcript of all that was said from then on, at every pause."""
        with self._lock:
            self._following, self._nearest = since, nearest
            any_speech = self._activity.after(since) or self._waking.fired > since
            if any_speech and not self._activity.voiced:
                self._transcribe(since)

    def rest(self) -> None:
        """Listen for the wake word and phrases alone."""
        with self._lock:
            self._following = None

    def request_in(self, recording: Samples, nearest: Nearest) -> tuple[str, Voiceprint | None]:
        """The words and the voice in sound from another microphone. It blocks."""
        if not (excerpt := excerpt_of(recording, self._silero, self._wake_settings)):
            return "", None
        whose = self._voices.listen(excerpt.samples) if self._voices else None
        said = self._scribe.request_in(excerpt, nearest)
        return said.text, whose() if whose else None

    def hears_name_in(self, text: str) -> bool:
        """Whether these words, said aloud, might wake the robot."""
        return self._address.after_name(text) is not None

    def wait_idle(self) -> None:
        """Until all that was fed has been reported."""
        self._worker.wait_idle()

    def close(self) -> None:
        self._worker.close()

    def _hear(self, frame: Samples) -> None:
        self._tape.append(frame)
        chance, verdict = self._examine(frame)
        self._chance_of_speech = chance
        only_the_chime = self._chimes and self.now - self._waking.fired < _CHIME_S
        may_start = only_the_chime or not self._front_end.echo.leaking
        if signal := self._activity.step(chance, self.now, may_start=may_start):
            self._report(signal)
        if verdict is Verdict.MAYBE:
            self._waking.nearly_fired = self.now
        elif verdict is Verdict.YES:
            self._wake()
        if isinstance(signal, SpeechStopped) and self._following is not None:
            self._transcribe(self._following)
        elif isinstance(signal, SpeechStopped):
            self._look_for_a_name()
        elif self._activity.voiced and self._live:
            self._read_ahead()

    def _examine(self, frame: Samples) -> tuple[float, Verdict]:
        """The chance that it is speech, and whether it ends the wake word."""
        chance, verdict = 0.0, Verdict.NO
        for one in self._stillness.worth_examining(frame):
            chance = self._silero(one * self._gain)
            if self._wake_model:
                verdict = self._wake_model.judge(one, chance)
        return chance, verdict

    def _wake(self) -> None:
        if self._own_sound.held_the_wake_word():
            self._waking.dealt_with = self.now
        elif woke := self._waking.by_model(self.now, self._activity):
            self._gain = gain_for(self._tape.cut(self.now - _CALL_S, self.now))
            self._report(woke)

    def _transcribe(self, since: float) -> None:
        bursts = self._activity.after(since)
        until = bursts[-1].stop if bursts else self._waking.fired
        excerpt, called = self._excerpts.request(since), self._waking.called(since)
        self._waking.dealt_with = max(self._waking.dealt_with, until)
        whose = None
        if excerpt and self._voices:
            whose = self._voices.listen(self._excerpts.with_its_call(since, bursts[-1]))

        def job() -> None:
            said = self._scribe.request_in(excerpt, self._nearest) if excerpt else Dictation()
            addressed, voice = called or said.named, whose() if whose else None
            transcript = Transcript(since, until, said.text, addressed, said.unclear, voice)
            with self._lock:
                if until > self._reset_at:
                    self._report(transcript)

        self._worker.submit(job)

    def _look_for_a_name(self) -> None:
        if not (bursts := self._may_hold_a_name()):
            return
        since, until = bursts[0].start, bursts[-1].stop
        samples = self._excerpts.sound(since, bursts[-1])
        nearly_fired = self._waking.nearly_fired > since
        after = self._address.after_name if nearly_fired else self._address.after_phrase
        read = self._scribe.nearly_called if nearly_fired else self._scribe.roughly
        played = self._own_sound.latest(self.now - since + _OWN_LEAD_S)

        def job() -> None:
            if (rest := after(text := read(samples))) is None:
                return
            if played is not None and after(read(played)) is not None:
                return
            call = self._address.call_in(text)
            alone = not rest and until - since < _LONGEST_CALL_S  # Whisper may stop at the name
            with self._lock:
                if woke := self._waking.by_name(since, until, call, alone=alone):
                    self._report(woke)

        self._worker.submit(job)

    def _may_hold_a_name(self) -> list[Burst]:
        bursts = self._excerpts.around_a_name()
        nearly_fired = bursts and self._waking.nearly_fired > bursts[0].start
        return bursts if self._address.phrases or nearly_fired else []

    def _read_ahead(self) -> None:
        quiet = self._activity.quiet_frames
        # Not for a name: a television would be recognised at every breath.
        pausing = quiet == PAUSING_FRAMES and self._following is not None
        is_due = not (quiet or round(self.now * RATE / FRAME) % _READ_AHEAD_EVERY)
        if not (pausing or (is_due and self._worker.idle)):
            return
        if self._following is not None:
            self._forecast(self._following, pausing=pausing)
        elif bursts := self._may_hold_a_name():
            samples = self._excerpts.sound(bursts[0].start, bursts[-1])
            self._worker.offer(partial(self._scribe.roughly_ahead, samples))

    def _forecast(self, since: float, *, pausing: bool) -> None:
        if not (excerpt := self._excerpts.request(since)):
            return
        sound = self._excerpts.with_its_call(since, self._activity.bursts[-1])

        def job() -> None:
            if words := self._scribe.read_ahead(excerpt, pausing=pausing):
                self._report(
                    Forecast(words, self._voices.listen(sound)() if self._voices else None)
                )

        self._worker.offer(job)
