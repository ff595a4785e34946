"""Sounds one ring again and again. A reply goes on in the gaps."""

from robot.conversation.mouth import Mouth
from robot.core.clocks import Clock
from robot.core.notices import Notice
from robot.voice import Speech, Vocaliser

GAP_S = 2.5  # long enough to say "stop" into, where the echo drowns it otherwise
GAP_FOR_A_REPLY_S = 10
OVERTIME_S = 30  # to finish its last sentence in


class Ringer:
    def __init__(self, vocaliser: Vocaliser, mouth: Mouth, clock: Clock) -> None:
        self._vocaliser = vocaliser
        self._mouth = mouth
        self._clock = clock
        self._notice = Notice("")
        self._speech: Speech | None = None
        self._until = 0.0
        self._gap_since: float | None = None
        self._paused = False
        self._sounded = False

    @property
    def has_sounded(self) -> bool:
        return self._sounded or bool(self._speech and self._speech.has_sounded)

    @property
    def sounding(self) -> str:
        return self._speech.sounding if self._speech else ""

    def start(self, notice: Notice) -> None:
        self._notice, self._until = notice, self._clock.monotonic() + notice.ring_s
        self._speech, self._sounded, self._paused = None, False, False
        self._sound()

    def go_on(self, *, replying: bool) -> bool:
        """Call this often. False once its time is up."""
        now = self._clock.monotonic()
        if self._gap_since is None:
            if self._speech and self._speech.is_spent:
                self.fall_silent()
            return now < self._until + OVERTIME_S
        if now >= self._until:
            return False
        if not self._paused and now - self._gap_since >= (GAP_FOR_A_REPLY_S if replying else GAP_S):
            self._sound()
        return True

    def pause(self) -> None:
        self._paused = True
        if self._speech:
            self._speech.pause()

    def resume(self) -> None:
        self._paused = False
        if self._speech:
            self._speech.resume()

    def fall_silent(self) -> None:
        """Begin a gap now."""
        if self._speech:
            self._speech.stop()
        self._gap_since = self._clock.monotonic()
        self._mouth.hold(False)

    def _sound(self) -> None:
        self._sounded, self._gap_since = self.has_sounded, None
        self._mouth.hold(True)
        self._speech = self._vocaliser.say(
            self._notice.sentence, self._notice.min_volume, tone=True
        )
