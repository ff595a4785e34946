from hardware.camera import FRAMES_PER_S
from hardware.sim.camera import SimulatedCamera
from robot.body.easing import TICK_S
from robot.body.followed import Followed
from robot.body.head import ServoHead
from robot.body.tracking import Tracker
from robot.body.wiring import make_servos, simulated_chip
from robot.core.events import Events
from robot.core.settings import body
from robot.language import Locale
from tests.support.clock import VirtualClock


class Rig:
    """A head on a simulated chip, whose loop the test turns by hand."""

    def __init__(self, **table):
        settings = body.Servos(**table)
        self.clock, self.events = VirtualClock(), Events()
        self.chip = simulated_chip(settings, self.clock)
        self.head = ServoHead(make_servos(settings, self.chip), settings, Locale("en"), self.events)
        self.path, self.wire = [self.head.position] * 2, [self.chip.angles()] * 2

    def tick(self, ticks=1):
        for _ in range(ticks):
            self.clock.advance(TICK_S)
            self.head.tick()
            self.path.append(self.head.position)
            self.wire.append(self.chip.angles())

    def settle(self):
        while not self.head.still:
            self.tick()
            assert len(self.path) < 5000, "it never comes to rest"
        return self.chip.angles()


class SeeingRig(Rig):
    """It follows a face through a camera that turns with the pulses, and whose frames come late."""

    def __init__(self, face_deg, delay_s=0.16, true_view_deg=62, **table):
        super().__init__(**table)
        self._late_ticks = round(delay_s / TICK_S)
        self.camera = SimulatedCamera(self._seen_from, true_view_deg)
        self.camera.place_face(face_deg)
        self._tracker = Tracker(self.head, self.clock, 62, Followed((0, 0)))
        self._next_frame_at = 0
        self.head.start_following()

    def watch(self, seconds):
        for _ in range(round(seconds / TICK_S)):
            if self.head.following and self.clock.monotonic() >= self._next_frame_at:
                self._next_frame_at += 1 / FRAMES_PER_S
                self._tracker.on_frame(self.camera.retrieve)
            self.tick()
        return self.chip.angles()

    def _seen_from(self):
        return self.wire[max(0, len(self.wire) - 1 - self._late_ticks)]
