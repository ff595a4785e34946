"""Setting and reading the volume."""

from robot.core.answers import Answer
from robot.core.errors import ToolError
from robot.core.tool import built_in
from robot.language import Locale
from robot.voice.volume import Volume

QUIETEST_STEP_PERCENT = 10  # "quieter" never ends in a robot that seems dead


@built_in(announce=True, trivial=True, stores=True)
def set_volume(
    volume: Volume, locale: Locale, percent: float | None = None, relative: bool = False
) -> Answer:
    """Set how loud you speak or, with no arguments, read it.

    Args:
        percent: From 0 to 100.
        relative: Add to the present volume. "Louder" is 10, and "quieter" is -10.
    """
    before = after = volume.percent
    key = "volume"
    if percent and relative:
        after = volume.set(round(max(before + percent, min(before, QUIETEST_STEP_PERCENT))))
        if after == before:
            key = "loudest" if percent > 0 else "quietest"
    elif percent is not None and not relative:
        if not 0 <= percent <= 100:
            raise ToolError(locale.say("volume.volume_range"))
        after = volume.set(round(percent))

    def undo() -> str:
        return locale.say("volume.volume_back", percent=volume.set(before))

    say = locale.say(f"volume.{key}", percent=after)
    return Answer({"percent": after}, say, undo=None if percent is None else undo)
