from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from robot.core.section import AnyCase, Section


def _free_pin(number: int) -> int:
    if not 4 <= number <= 27:
        raise ValueError("should be a GPIO (BCM) number from 4 to 27; those below are for I2C")
    return number


Pin = Annotated[int, AfterValidator(_free_pin)]
PulseUs = Annotated[int, Field(ge=400, le=2600)]


class Axis(Section):
    channel: int = Field(ge=0, le=15)
    min_deg: float | None = Field(None, ge=-90, le=0, examples=[-90])
    """`robot calibrate` finds the limits. Real servos keep within 45 degrees until they are set."""
    max_deg: float | None = Field(None, ge=0, le=90, examples=[90])
    trim_deg: float = Field(0, ge=-45, le=45)
    """How far the servo must turn from its own middle to face straight ahead."""
    invert: bool = False
    """Set it if this axis turns the wrong way."""
    pulse_range_us: tuple[PulseUs, PulseUs] | None = Field(None, examples=[[750, 2250]])
    """The pulses at the two ends of 180 degrees. Unset: 750 to 2250, or 575 to 2325 on the HAT."""
    release: bool

    @model_validator(mode="after")
    def _range_rises(self) -> Self:
        if self.pulse_range_us and self.pulse_range_us[1] - self.pulse_range_us[0] < 200:
            raise ValueError("pulse_range_us should rise by 200 or more, as in [750, 2250]")
        return self


class Pan(Axis):
    """Positive is the robot's left."""

    channel: int = Field(0, ge=0, le=15)
    release: bool = True
    """Stop the pulse at rest, so that the servo is silent."""


class Tilt(Axis):
    """Positive is down."""

    channel: int = Field(1, ge=0, le=15)
    release: bool = False
    """Stop the pulse at rest. A heavy head then sags."""


class Servos(Section):
    """The pan-tilt head."""

    backend: Annotated[Literal["pca9685", "pantilthat", "none"], AnyCase] = "pca9685"
    """pca9685, pantilthat (Pimoroni's Pan-Tilt HAT) or none."""
    i2c_bus: int = Field(1, ge=0)
    address: int = Field(0x40, ge=0x40, le=0x7F)
    """The PCA9685's I2C address; 64 is 0x40."""
    clock_mhz: float = Field(25, ge=20, le=30)
    """The PCA9685's oscillator, if you have measured it. Chips vary from 23 to 27."""
    max_speed_deg_s: float = Field(240, ge=20, le=600)
    sway: bool | None = Field(None, examples=[False])
    """Sway a little while speaking. Unset: only a simulated head does, as real servos are noisy."""
    pan: Pan = Pan()
    tilt: Tilt = Tilt()

    @model_validator(mode="after")
    def _channels_fit(self) -> Self:
        channels = {self.pan.channel, self.tilt.channel}
        if len(channels) == 1:
            raise ValueError("pan.channel and tilt.channel should differ")
        if self.backend == "pantilthat" and channels != {0, 1}:
            raise ValueError("pan.channel and tilt.channel should be 0 and 1 on the Pan-Tilt HAT")
        return self


class Light(Section):
    """An LED that shows the state."""

    pins: tuple[Pin, ...] = ()
    """GPIO (BCM) numbers: [17] for a plain LED, or red, green and blue, as in [17, 27, 22]."""
    common_anode: bool = False
    """Set it if the LED's shared leg goes to 3.3 V and not to ground."""
    gpio_chip: int | None = Field(None, ge=0, examples=[0])
    """The N of /dev/gpiochipN, for the button too. Unset: it is found by its driver."""

    @model_validator(mode="after")
    def _plain_or_rgb(self) -> Self:
        if len(self.pins) not in (0, 1, 3) or len(set(self.pins)) != len(self.pins):
            raise ValueError("pins should be one pin, or three different ones")
        return self


class Button(Section):
    """Press to talk or interrupt; hold to mute."""

    pin: Pin | None = Field(None, examples=[23])
    """The GPIO (BCM) number of a button whose other leg goes to ground."""


class Camera(Section):
    """Following a face, and looking at things."""

    enabled: bool = False
    """Frames are never stored. It needs the `camera` extra."""
    source: Annotated[Literal["auto", "rpicam", "usb", "simulated"], AnyCase] = "auto"
    """rpicam (a Pi's ribbon camera), usb (or a laptop's own) or simulated. auto is simulated with
    --mock; otherwise rpicam if such a camera is connected, else usb."""
    index: int = Field(0, ge=0)
    """Which camera, if there are several."""
    upside_down: bool = False
    """Set it if the camera is mounted so, as on the Pan-Tilt HAT."""
    field_of_view_deg: float = Field(62, ge=20, le=140)
    """From the left edge of the picture to the right."""
