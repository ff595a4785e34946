"""From the settings to the devices."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from hardware import pimoroni
from hardware.i2c import Bus, open_bus
from hardware.pca9685 import Pca9685
from hardware.servos import Board, Connection, Servo, Servos
from hardware.sim.boards import SimulatedPanTiltHat, SimulatedPca9685
from hardware.sim.chip import SimulatedChip
from robot.core.clocks import Clock
from robot.core.errors import UsageError, require_extra
from robot.core.settings import Settings, body

if TYPE_CHECKING:
    from hardware.camera import Camera
    from hardware.pins import Pins

UNCALIBRATED_DEG = 45  # a bracket can stall a servo well before its own end stop
STAGGER_S = 0.15


def simulated_chip(settings: body.Servos, clock: Clock) -> SimulatedChip:
    if settings.backend == "pantilthat":
        return SimulatedPanTiltHat(pimoroni.ADDRESS, clock.monotonic)
    return SimulatedPca9685(settings.address, clock.monotonic, settings.clock_mhz)


def make_servos(settings: body.Servos, chip: SimulatedChip | None = None) -> Servos:
    """Pan and tilt, on `chip` or else on the real bus. Nothing is opened yet."""
    if settings.backend == "pantilthat":
        name, address, start = "Pan-Tilt HAT", pimoroni.ADDRESS, _start_hat
        usual_range_us = SimulatedPanTiltHat.pulse_range_us
    else:
        name, address = "PCA9685", settings.address
        start = partial(Pca9685, address=address, clock_mhz=settings.clock_mhz)
        usual_range_us = SimulatedPca9685.pulse_range_us
    name += f" at {address:#x} on I2C bus {settings.i2c_bus}"
    if chip:
        connection, unset_deg = Connection(name, address, lambda: chip, start), 90
    else:
        connection = Connection(
            name, address, partial(open_bus, settings.i2c_bus), start, STAGGER_S
        )
        unset_deg = UNCALIBRATED_DEG
    axes = settings.pan, settings.tilt
    return Servos(connection, [_servo(axis, unset_deg, usual_range_us) for axis in axes])


def check_pins(settings: Settings) -> None:
    if (pin := settings.button.pin) in settings.light.pins:
        raise UsageError(f"Wrong setting button.pin: {pin} is in light.pins too. Move one.")


def open_pins(settings: Settings, simulated: bool) -> "Pins | None":
    """None if neither the light nor the button has a pin."""
    light, button = settings.light, settings.button
    if not light.pins and button.pin is None:
        return None
    check_pins(settings)
    from hardware.gpio import header_pins
    from hardware.pins import Pins
    from hardware.sim.gpio import simulated_pins

    if not simulated:
        require_extra("lgpio", "pi")
    factory = simulated_pins() if simulated else header_pins(light.gpio_chip)
    return Pins(factory, light.pins, light.common_anode, button.pin)


def open_camera(
    settings: body.Camera, head_deg: Callable[[], Sequence[float]], simulated: bool
) -> "Camera":
    require_extra("cv2", "camera")
    from hardware.camera import RibbonCamera, UsbCamera, has_ribbon_camera
    from hardware.sim.camera import SimulatedCamera

    source = settings.source
    if source == "auto":
        source = "simulated" if simulated else "rpicam" if has_ribbon_camera() else "usb"
    if source == "simulated":
        return SimulatedCamera(head_deg, settings.field_of_view_deg, settings.upside_down)
    return RibbonCamera(settings.index) if source == "rpicam" else UsbCamera(settings.index)


def _start_hat(bus: Bus) -> Board:
    require_extra("pantilthat", "pantilthat")
    return pimoroni.PanTiltHat(bus)


def _servo(axis: body.Axis, unset_deg: float, usual_range_us: tuple[int, int]) -> Servo:
    low = -unset_deg if axis.min_deg is None else axis.min_deg
    high = unset_deg if axis.max_deg is None else axis.max_deg
    pulse_range_us = axis.pulse_range_us or usual_range_us
    return Servo(axis.channel, (low, high), pulse_range_us, axis.trim_deg, axis.invert)
