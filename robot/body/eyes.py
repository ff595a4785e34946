"""The camera is open only while something is looking, and its frames go to no file."""

import logging
import threading
import time
from concurrent.futures import Future
from contextlib import closing, suppress
from functools import partial
from typing import TYPE_CHECKING

from hardware.errors import HardwareError
from robot.body.followed import Followed, Place
from robot.body.head import ServoHead
from robot.body.wiring import open_camera
from robot.core.clocks import Clock
from robot.core.errors import RobotError, ToolError, require_extra
from robot.core.events import CameraUsed, Events, Part
from robot.core.services import Service
from robot.core.settings import Settings
from robot.language import Locale

if TYPE_CHECKING:
    from cv2.typing import MatLike

    from hardware.camera import Camera

log = logging.getLogger(__name__)

LINGER_S = 2.0  # the page asks again and again, and a camera takes a second to start
PICTURE_TIMEOUT_S = 10.0
STEADY_TIMEOUT_S = 2.0
CLOSE_S = 0.2
JPEG_QUALITY = 80


class Eyes(Service):
    """Any thread may ask. One thread, which lives while the camera is open, does the work."""

    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        events: Events,
        head: ServoHead,
        *,
        simulated: bool,
    ) -> None:
        self._settings, self._clock, self._events = settings.camera, clock, events
        self._head, self._simulated = head, simulated
        self._failed = Locale(settings.language).say("body.camera_failed")
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._requests: list[Future[bytes]] = []
        self._closed = False
        self.followed = Followed((0, 0))
        try:
            require_extra("cv2", "camera")
        except RobotError as error:
            events.fail(Part.CAMERA, str(error))

    def jpeg(self) -> bytes:
        """The next frame. It blocks, and raises `ToolError` if the camera fails."""
        request: Future[bytes] = Future()
        with self._lock:
            self._requests.append(request)
            self._start()
        with suppress(TimeoutError):
            return request.result(PICTURE_TIMEOUT_S)
        with self._lock, suppress(ValueError):
            self._requests.remove(request)
        self._events.fail(Part.CAMERA, "The camera has hung. Unplug it and plug it in again.")
        raise ToolError(self._failed)

    def steady_jpeg(self) -> bytes:
        """As `jpeg`, once the head has finished a turn that was asked for."""
        self._head.wait_turned(STEADY_TIMEOUT_S)
        return self.jpeg()

    def pose_facing(self, right: float, down: float) -> Place:
        """The pan and tilt that centre a place in the present view, given in picture widths."""
        from robot.body.tracking import pose_facing

        return pose_facing(self._head.position, self._settings.field_of_view_deg, right, down)

    def follow(self, name: str = "", place: Place | None = None) -> None:
        """Keep facing the person nearest to `place` or the middle, until told otherwise."""
        pan_deg, tilt_deg = place or self._head.position
        self.followed = Followed((pan_deg, tilt_deg), name)
        self._head.start_following()
        try:
            self.jpeg()  # so that a missing camera is an answer, and not a silence
        except ToolError:
            self._head.stop_following()
            raise

    def close(self) -> None:
        self._closed = True
        if thread := self._thread:
            thread.join(CLOSE_S)

    def _start(self) -> None:
        if not self._thread:
            self._thread = threading.Thread(target=self._work, name="camera", daemon=True)
            self._thread.start()

    def _work(self) -> None:
        self._events.publish(CameraUsed(active=True))
        failed = True
        try:
            camera = open_camera(self._settings, lambda: self._head.position, self._simulated)
            with closing(camera):
                self._watch(camera)
            failed = self._closed
        except (HardwareError, RobotError) as error:
            self._events.fail(Part.CAMERA, str(error))
        except Exception as error:
            log.exception("The camera failed")
            self._events.fail(Part.CAMERA, f"The camera failed ({error}). Run `robot doctor`.")
        if failed:
            self._head.stop_following()
        with self._lock:
            self._events.publish(CameraUsed(active=False))
            self._thread = None
            while failed and self._requests:
                self._requests.pop().set_exception(ToolError(self._failed))
            if self._requests:  # it came while the camera was closing
                self._start()

    def _watch(self, camera: "Camera") -> None:
        from robot.body.tracking import Tracker

        camera.grab()
        warm_at = time.monotonic() + camera.warm_up_s
        while time.monotonic() < warm_at and not self._closed:
            camera.grab()
        self._events.recover(Part.CAMERA)
        tracker = None
        asked_at = self._clock.monotonic()
        while not self._closed:
            with self._lock:
                asked = bool(self._requests)
            camera.grab()
            if asked:
                asked_at = self._clock.monotonic()
                self._answer(self._upright(camera))
            if self._head.following:
                if not tracker or tracker.followed is not self.followed:
                    fov_deg = self._settings.field_of_view_deg
                    tracker = Tracker(self._head, self._clock, fov_deg, self.followed)
                tracker.on_frame(partial(self._upright, camera))
            elif self._clock.monotonic() - asked_at > LINGER_S:
                return
            else:
                tracker = None

    def _answer(self, picture: "MatLike") -> None:
        import cv2

        jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()
        with self._lock:
            while self._requests:
                self._requests.pop().set_result(jpeg)

    def _upright(self, camera: "Camera") -> "MatLike":
        picture = camera.retrieve()
        return picture[::-1, ::-1].copy() if self._settings.upside_down else picture
