"""The one loop that owns the servos, and the `Head` through which everything else asks it."""

import math
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hardware.servos import Servo, Servos
from robot.body.drive import Drive
from robot.body.easing import TICK_S
from robot.body.gestures import ATTEND, GESTURES
from robot.body.motion import Motion
from robot.core.errors import ToolError
from robot.core.events import Events, HeadSettled
from robot.core.services import Pose
from robot.core.settings import body
from robot.language import Locale

RELEASE_AFTER_S = 2.0
RETRY_S = 2.0
PARK_S = 1.2
CLOSE_S = 1.3  # a bus that hangs must not hold up the exit


def tidy_pose(angles: Sequence[float]) -> Pose:
    """To a tenth of a degree, and printed as a whole number when it is one."""
    tenths = (round(angle * 10) for angle in angles)
    return Pose(*(n / 10 if n % 10 else n // 10 for n in tenths))


class ServoHead:
    """Any thread may ask. `start` runs the loop; with `instant`, each request runs it to rest."""

    def __init__(
        self,
        servos: Servos,
        settings: body.Servos,
        locale: Locale,
        events: Events,
        *,
        instant: bool = False,
    ) -> None:
        self.following = False
        self.hushed = False  # the microphone is listening
        self._servos, self._locale, self._events, self._instant = servos, locale, events, instant
        self._present = settings.backend != "none"
        self._drive = Drive(servos, (settings.pan.release, settings.tilt.release), events)
        self._motion = Motion([s.reach_deg for s in servos.servos], settings.max_speed_deg_s)
        self._lock = threading.Condition()  # guards the motion, and is never held across the bus
        self._instant_lock = threading.Lock()  # makes the caller the loop
        self._thread = threading.Thread(target=self._loop, name="servos", daemon=True)
        self._stirred = threading.Event()
        self._commanded = self._closed = False
        self._tick_due = -math.inf
        self._refitting: tuple[Sequence[Servo], float, Sequence[float]] | None = None
        self._reconnect()

    @property
    def pose(self) -> Pose:
        return tidy_pose(self._motion.aim)

    @property
    def position(self) -> Sequence[float]:
        """Pan and tilt as the servos have them now, with gestures and sway."""
        return self._drive.position

    @property
    def still(self) -> bool:
        with self._lock:
            return self._motion.idle and not self._refitting

    def look(self, pan: float | None = None, tilt: float | None = None) -> Pose:
        self._require_servos()
        with self._changing() as motion:
            self.following, self._commanded = False, True
            motion.look((pan, tilt))
            if self._refitting:  # which would otherwise take the head to its own aim
                self._refitting = *self._refitting[:2], motion.aim
            return self.pose

    def refit(self, servos: Sequence[Servo], speed_deg_s: float, aim: Sequence[float]) -> None:
        """Take new trims, directions and limits, and turn to `aim` from where the servos are."""
        self._require_servos()
        with self._changing():
            self.following, self._commanded = False, True
            self._refitting = servos, speed_deg_s, aim

    def wait_turned(self, timeout_s: float) -> None:
        with self._lock:
            self._lock.wait_for(lambda: not self._commanded, timeout_s)

    def gesture(self, name: str) -> None:
        self._require_servos()
        if not (gesture := GESTURES.get(name)):
            raise ToolError(self._locale.say("body.unknown_gesture", known=", ".join(GESTURES)))
        with self._changing() as motion:
            if not motion.perform(gesture):
                raise ToolError(self._locale.say("body.busy"))
            if any(gesture[-1].offsets_deg):  # the tracker would undo a pose that is to be held
                self.following = False

    def attend(self) -> None:
        """Show that the robot has heard its name."""
        if self._drive.working:
            with self._changing() as motion:
                motion.end_gestures()
                motion.perform(ATTEND)

    def sway(self, on: bool) -> None:
        with self._changing() as motion:
            motion.swaying = on and not (self._instant or self.following)

    def start_following(self) -> None:
        self._require_servos()
        with self._changing() as motion:
            self.following, motion.swaying = True, False

    def steer(self, angles: Sequence[float], dead_band_deg: float) -> None:
        """The tracker's `look`. It is ignored once a command or a gesture has taken over."""
        with self._lock:
            far = math.dist(self._motion.reachable(angles), self.position) > dead_band_deg
        if far:
            with self._changing() as motion:
                if self.following and motion.idle:
                    motion.look(angles)

    def stop_following(self) -> None:
        self.following = False

    def stop(self) -> None:
        with self._changing() as motion:
            self.following = False
            motion.end_gestures()

    def start(self) -> None:
        if self._present:
            self._thread.start()

    def tick(self) -> None:
        """Move on by one tick. A late tick slows the move, and never makes the head jump."""
        with self._lock:
            if self._refitting:  # here, since no other thread may touch the servos
                self._take_on(*self._refitting)
            angles, commanded = self._motion.tick(), self._commanded
        self._drive.move(angles, firmly=commanded)
        with self._lock:
            if not self._drive.working:
                self.following = self._commanded = False
                self._motion.halt_at(self.position)
            elif commanded and self._commanded and self._motion.arrived and not self._refitting:
                self._commanded = False
                pan_us, tilt_us = self._servos.pulses_us
                self._events.publish(HeadSettled(self.pose, (pan_us, tilt_us)))
            self._lock.notify_all()

    def close(self) -> None:
        """Return to the centre, where the next start expects the head, and stop the pulses."""
        was_closed, self._closed = self._closed, True
        self._stirred.set()
        if self._thread.is_alive():
            self._thread.join(CLOSE_S)
        elif self._present and not was_closed:
            with self._instant_lock:
                self._park()

    def _take_on(self, servos: Sequence[Servo], speed_deg_s: float, aim: Sequence[float]) -> None:
        axes = zip(self._servos.servos, servos, self.position, strict=True)
        here = [new.angle_deg(old.pulse_us(angle)) for old, new, angle in axes]
        self._servos.servos, self._refitting = servos, None
        self._motion = Motion([servo.reach_deg for servo in servos], speed_deg_s)
        self._motion.halt_at(here)
        self._motion.look((0, 0) if self._closed else aim)

    def _require_servos(self) -> None:
        if self._instant:
            with self._instant_lock:
                self._reconnect()
        if self._closed or not self._drive.working:
            raise ToolError(
                self._locale.say("body.head_failed" if self._present else "body.absent")
            )

    @contextmanager
    def _changing(self) -> Iterator[Motion]:
        with self._lock:
            yield self._motion
        self._stirred.set()
        if self._instant:
            with self._instant_lock:
                while self._busy:
                    self.tick()
                self._drive.move_ended()

    @property
    def _busy(self) -> bool:
        return self._drive.working and (self._commanded or not self.still)

    def _loop(self) -> None:
        while not self._closed:
            if self._busy:
                self._paced_tick()
            elif not self._drive.working:
                self._sleep(RETRY_S)
                self._reconnect()
            else:
                self._drive.move_ended()
                if not self._sleep(RELEASE_AFTER_S):
                    self._drive.rest()
                    self._sleep(None if self._drive.working else 0)
        self._park()

    def _sleep(self, seconds: float | None) -> bool:
        """True if a request cut it short."""
        if stirred := self._stirred.wait(seconds):
            self._stirred.clear()
        return stirred

    def _paced_tick(self) -> None:
        """On a busy machine every sleep is a little long, and that must not add up."""
        now = time.monotonic()
        began = self._tick_due if now - self._tick_due < TICK_S else now
        self._tick_due = began + (0 if self._instant else TICK_S)
        self.tick()
        time.sleep(max(0, self._tick_due - time.monotonic()))

    def _reconnect(self) -> None:
        if self._present and not (self._drive.working or self._closed):
            self._drive.move(self.position, firmly=True)

    def _park(self) -> None:
        deadline = time.monotonic() + PARK_S
        with self._lock:
            self.following = self._commanded = self._motion.swaying = False
            self._motion.end_gestures()
            self._motion.look((0, 0))
        while self._busy and time.monotonic() < deadline:
            self._paced_tick()
        self._drive.close()
