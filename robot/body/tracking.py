"""Following a face as eyes do: look while still, then make one move.

A picture is always a little old. Steering by one that was taken in mid-move is what makes a
tracker hunt, so the tracker waits until the head has been still for longer than that delay.
"""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import cv2
from cv2.typing import MatLike

from robot.body.followed import Followed
from robot.body.head import ServoHead
from robot.core.clocks import Clock

DEAD_BAND_DEG = 2.5
LISTENING_DEAD_BAND_DEG = 10  # the microphone hears every move
SETTLE_S = 0.25
LOOK_EVERY_S = 0.2
MAX_CORE_SHARE = 0.2  # a slow computer looks less often
GIVE_UP_S = 60
SEARCH_WIDTH_PX, SMALLEST_FACE_PX = 320, 28


class FaceFinder:
    def __init__(self) -> None:
        cv2.setNumThreads(1)
        cascade = Path(cv2.__file__).with_name("data") / "haarcascade_frontalface_alt2.xml"
        self._cascade = cv2.CascadeClassifier(str(cascade))

    def find(self, picture: MatLike) -> list[tuple[float, float]]:
        """Each face's middle, right of and below the picture's own, in picture widths."""
        scale = SEARCH_WIDTH_PX / picture.shape[1]
        grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        boxes = self._cascade.detectMultiScale(grey, 1.15, 3, minSize=(SMALLEST_FACE_PX,) * 2)
        height, width = grey.shape
        return [
            (float(x + (w - width) / 2) / width, float(y + (h - height) / 2) / width)
            for x, y, w, h in boxes
        ]


class Tracker:
    def __init__(
        self, head: ServoHead, clock: Clock, field_of_view_deg: float, followed: Followed
    ) -> None:
        self.followed = followed
        self._head, self._clock = head, clock
        self._field_of_view_deg = field_of_view_deg
        self._finder = FaceFinder()
        self._next_look_at = self._seen_at = clock.monotonic()

    def on_frame(self, picture: Callable[[], MatLike]) -> None:
        """Call for every frame. Most are never decoded."""
        now = self._clock.monotonic()
        if not self._head.still:
            self._next_look_at = max(self._next_look_at, now + SETTLE_S)
        if now < self._next_look_at:
            return
        began_s = time.thread_time()
        faces = self._finder.find(picture())
        spent_s = time.thread_time() - began_s
        self._next_look_at = now + max(LOOK_EVERY_S, spent_s / MAX_CORE_SHARE)
        places = [pose_facing(self._head.position, self._field_of_view_deg, *f) for f in faces]
        if pose := self.followed.among(places, now):
            self._seen_at = now
            self._head.steer(pose, LISTENING_DEAD_BAND_DEG if self._head.hushed else DEAD_BAND_DEG)
        elif now - self._seen_at > GIVE_UP_S:
            self._head.stop_following()


def pose_facing(
    position: Sequence[float], field_of_view_deg: float, right: float, down: float
) -> tuple[float, float]:
    """The pan and tilt that centre a place in the picture that was taken at `position`."""
    pan_deg, tilt_deg = position
    focal_widths = 0.5 / math.tan(math.radians(field_of_view_deg / 2))
    cos, sin = math.cos(math.radians(tilt_deg)), math.sin(math.radians(tilt_deg))
    ahead, below = focal_widths * cos - down * sin, focal_widths * sin + down * cos
    return (
        pan_deg - math.degrees(math.atan2(right, ahead)),
        math.degrees(math.atan2(below, math.hypot(right, ahead))),
    )
