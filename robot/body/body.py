"""The parts of the body, and how they answer what the robot is doing."""

import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict

from hardware.errors import HardwareError
from robot.body.eyes import Eyes
from robot.body.head import ServoHead, tidy_pose
from robot.body.light import Light
from robot.body.patterns import pattern
from robot.body.probes import uncalibrated_axes
from robot.body.wiring import UNCALIBRATED_DEG, make_servos, open_pins, simulated_chip
from robot.core.answers import Json
from robot.core.clocks import Clock
from robot.core.errors import RobotError, UsageError
from robot.core.events import CameraUsed, Events, Part, State, StateChanged, Woken
from robot.core.services import Service
from robot.core.settings import Settings, body
from robot.language import Locale

log = logging.getLogger(__name__)


class Body(Service):
    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        events: Events,
        *,
        simulated: bool,
        instant: bool = False,
    ) -> None:
        self._settings, self._events = settings.servos, events
        self._sways = simulated if settings.servos.sway is None else settings.servos.sway
        self.pins = None
        try:
            self.pins = open_pins(settings, simulated)
        except UsageError:
            raise
        except (HardwareError, RobotError) as error:
            events.fail(Part.PINS, str(error))
        self._light = Light(self.pins, events)
        self.chip = simulated_chip(settings.servos, clock) if simulated else None
        self._servos = make_servos(settings.servos, self.chip)
        locale = Locale(settings.language)
        self.head = ServoHead(self._servos, settings.servos, locale, events, instant=instant)
        self.eyes = None
        if settings.camera.enabled:
            self.eyes = Eyes(settings, clock, events, self.head, simulated=simulated)
        if not simulated and Part.HEAD not in events.faults and uncalibrated_axes(settings):
            log.info("The head keeps within %d degrees until `robot calibrate`.", UNCALIBRATED_DEG)
        if not instant:
            self.head.start()

    def awaits_calibration(self, axis: str, angle_deg: float) -> bool:
        """Is this side of "pan" or "tilt" held back only because its limit is not set?"""
        limits = getattr(self._settings, axis)
        return not self.chip and (limits.max_deg if angle_deg > 0 else limits.min_deg) is None

    def refit(self, servos: body.Servos, aim: Sequence[float]) -> None:
        """Go on with another calibration, and turn to `aim`."""
        self.head.refit(make_servos(servos, self.chip).servos, servos.max_speed_deg_s, aim)
        self._settings = servos

    def on_button(self, press: Callable[[], object], hold: Callable[[], object]) -> None:
        """Both are called from another thread."""
        if self.pins:
            self.pins.on_button(press, hold)

    async def run(self) -> None:
        state, muted, camera = State.ASLEEP, False, False
        with self._events.subscribe() as events:
            while True:
                match await events.get():
                    case Woken():
                        self.head.attend()
                    case StateChanged(state, muted):
                        self.head.hushed = state is State.LISTENING
                        self.head.sway(self._sways and state is State.SPEAKING)
                    case CameraUsed(active):
                        camera = active
                faulty = bool(self._events.faults)
                self._light.play(pattern(state, muted=muted, faulty=faulty, camera=camera))

    def stop(self) -> None:
        self.head.stop()

    def snapshot(self) -> Json:
        return {
            "pulses_us": self._servos.pulses_us,
            "pose": asdict(tidy_pose(self.head.position)),
            "light": "#" + "".join("ff" if lit else "00" for lit in self._light.colour),
            "following": self.head.following,
        }

    def close(self) -> None:
        self.head.close()
        if self.eyes:
            self.eyes.close()
        self._light.stop()
        if self.pins:
            self.pins.close()


def release_servos(settings: Settings) -> None:
    """Stop the pulses that a crashed process left. `HardwareError` if the board does not answer."""
    if settings.servos.backend != "none":
        with closing(make_servos(settings.servos)) as servos:
            servos.release()
