"""The servo board, the pins and the camera."""

from robot.body.probes import probe_camera, probe_pins, probe_servos, uncalibrated_axes
from robot.core.finding import Finding, ok, warn
from robot.core.settings import Settings


def servos(settings: Settings) -> Finding:
    found = probe_servos(settings)
    if axes := uncalibrated_axes(settings):
        return warn(f"{found} Limits are not set for {' and '.join(axes)}. Run `robot calibrate`.")
    return ok(found)


def pins(settings: Settings) -> Finding:
    return ok(probe_pins(settings))


def camera(settings: Settings) -> Finding:
    return ok(probe_camera(settings))
