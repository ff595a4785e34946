"""Calibration from the page. The head shows each step, and no step is more than a few degrees."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field

from robot.admin.calibrate import END_DEG, FIRST_LIMIT_DEG, MAX_TRIM_DEG, SPEED_DEG_S
from robot.admin.page.files import SettingsFiles
from robot.admin.settings_file import save_settings
from robot.app.assembly import Robot
from robot.body.wiring import UNCALIBRATED_DEG
from robot.core.answers import Json
from robot.core.errors import RobotError
from robot.core.settings.body import Axis, Servos
from robot.core.threads import in_thread
from robot.web.messages import Fields

MAX_STEP_DEG = 5
LEFT_AFTER_S = 120  # a servo that was left pressing on its stop would burn out

_AXES = ("pan", "tilt")
_VALUES = ("invert", "trim_deg", "min_deg", "max_deg")
_LOOK_EVERY_S = 0.25
_TURNS_WITHIN_S = 5


class Step(Fields):
    axis: Literal["pan", "tilt"]
    value: Literal["invert", "trim_deg", "min_deg", "max_deg"]
    by: Annotated[int, Field(ge=-MAX_STEP_DEG, le=MAX_STEP_DEG)] = 0  # 0 only shows it


class Trimming:
    def __init__(self, robot: Robot, files: SettingsFiles) -> None:
        self._robot, self._files = robot, files
        self._kept = self._draft = robot.settings.servos
        self._stepped_at: float | None = None
        self._one_at_a_time = asyncio.Lock()

    @property
    def view(self) -> Json | None:
        if self._kept.backend == "none":
            return None
        axes = {axis: getattr(self._draft, axis).model_dump(include=set(_VALUES)) for axis in _AXES}
        return {"axes": axes, "active": self._stepped_at is not None}

    async def step(self, step: Step) -> None:
        async with self._one_at_a_time:
            self._require_free([f"servos.{step.axis}.{step.value}"])
            axis = stepped(getattr(self._draft, step.axis), step)
            draft = self._draft.model_copy(update={step.axis: axis})
            # After a change of direction, the head turns the way that it now takes for positive.
            shown = {"trim_deg": 0, "invert": FIRST_LIMIT_DEG}.get(step.value)
            angle = getattr(axis, step.value) if shown is None else shown
            slow = {"max_speed_deg_s": min(SPEED_DEG_S, draft.max_speed_deg_s)}
            aim = [angle if name == step.axis else 0 for name in _AXES]
            self._robot.body.refit(draft.model_copy(update=slow), aim)
            if self._stepped_at is None:
                self._robot.start(self._cancel_when_left())
            self._draft, self._stepped_at = draft, self._robot.clock.monotonic()

    async def keep(self) -> bool:
        """Whether it was saved too. Real servos must not trust what simulated ones could do."""
        async with self._one_at_a_time:
            saves = bool(self._files.chosen or not self._robot.body.chip)
            changes = _changes(self._kept, self._draft)
            self._require_free(changes)
            if saves and changes:
                await in_thread(save_settings, self._files.target, changes)
            await self._end_with(self._draft)
            return saves

    async def cancel(self) -> None:
        async with self._one_at_a_time:
            await self._end_with(self._kept)

    async def _end_with(self, servos: Servos) -> None:
        if self._stepped_at is None:
            return
        body = self._robot.body
        body.head.look(0, 0)  # first, or narrower limits would snatch the head back
        await in_thread(body.head.wait_turned, _TURNS_WITHIN_S)
        body.refit(servos, (0, 0))
        self._kept, self._draft, self._stepped_at = servos, servos, None
        await in_thread(body.head.wait_turned, _TURNS_WITHIN_S)  # by then the new limits hold

    async def _cancel_when_left(self) -> None:
        while self._stepped_at is not None:
            if self._robot.clock.monotonic() - self._stepped_at > LEFT_AFTER_S:
                with suppress(RobotError):  # the board is away, so try again
                    await self.cancel()
            await asyncio.sleep(_LOOK_EVERY_S)

    def _require_free(self, names: Iterable[str]) -> None:
        if fixed := self._files.fixed(names, self._robot.locale):
            raise RobotError(" ".join(fixed.values()))


def stepped(axis: Axis, step: Step) -> Axis:
    """A limit that is set stays at the same place on the bracket, whatever else changes."""
    low, high, sign = axis.min_deg, axis.max_deg, -1 if axis.invert else 1
    if step.value == "invert":
        if (low is None) != (high is None):  # a file's line cannot be unset
            low = -UNCALIBRATED_DEG if low is None else low
            high = UNCALIBRATED_DEG if high is None else high
        swapped = {"invert": not axis.invert, "min_deg": high and -high, "max_deg": low and -low}
        return axis.model_copy(update=swapped if step.by else {})
    if step.value == "trim_deg":
        by = _within(step.by, -END_DEG if low is None else low, END_DEG if high is None else high)
        trim = _within(axis.trim_deg + sign * by, -MAX_TRIM_DEG, MAX_TRIM_DEG)
        by = sign * (trim - axis.trim_deg)
        low = None if low is None else _within(low - by, -END_DEG, 0)
        high = None if high is None else _within(high - by, 0, END_DEG)
        return axis.model_copy(update={"trim_deg": trim, "min_deg": low, "max_deg": high})
    side = 1 if step.value == "max_deg" else -1
    now = getattr(axis, step.value)
    end = min(END_DEG - side * sign * axis.trim_deg, END_DEG)  # where the servo's own range ends
    reach = UNCALIBRATED_DEG if now is None else side * now
    return axis.model_copy(update={step.value: side * _within(reach + side * step.by, 0, end)})


def _within(degrees: float, low: float, high: float) -> float:
    return round(min(max(degrees, low), high), 1)


def _changes(before: Servos, after: Servos) -> Json:
    return {
        f"servos.{axis}.{name}": value
        for axis in _AXES
        for name in _VALUES
        if (value := getattr(getattr(after, axis), name)) != getattr(getattr(before, axis), name)
    }
