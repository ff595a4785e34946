"""Setting and reading the volume."""

from datetime import timedelta
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from robot.core.answers import Answer, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_duration
from robot.voice.volume import Volume

QUIETEST_STEP_PERCENT = 10  # "quieter" never ends in a robot that seems dead
LONGEST_MUTE = timedelta(days=7)


@built_in(
    announce=True,
    trivial=True,
    stores=True,
    harmless=True,
    harmful_arguments=("mute",),
    repeatable=True,
)
def set_volume(
    volume: Volume,
    locale: Locale,
    asker: Asker,
    percent: float | None = None,
    relative: bool = False,
    mute: bool | None = None,
    seconds: Annotated[float | None, SkipJsonSchema()] = None,
) -> Answer:
    """Set how loud you speak or, with no arguments, read it.

    Args:
        percent: From 0 to 100.
        relative: Add to the present volume. "Louder" is 10, and "quieter" is -10.
    """
    before = volume.level
    silences = mute or (percent is not None and round(percent) == 0 and not relative)
    if silences and asker.by_model and not asker.confirmed:  # it would seem to have died
        raise NeedsYes(locale.say("volume.confirm_mute"))
    if mute:
        say = _mute(volume, locale, seconds)
    elif percent and relative:
        say = _step(volume, locale, percent)
    elif percent is not None and not relative:
        say = _set(volume, locale, percent)
    elif mute is False:
        say = _set(volume, locale, before.percent)
    else:
        return Answer({"percent": volume.percent}, _say(volume, locale))

    def undo() -> str:
        volume.restore(before)
        return _say(volume, locale, "volume_back")

    return Answer(
        {"percent": volume.percent}, say, must_say=volume.percent < QUIETEST_STEP_PERCENT, undo=undo
    )


def _mute(volume: Volume, locale: Locale, seconds: float | None) -> str:
    if seconds is None:
        return _set(volume, locale, 0)
    if not 1 <= seconds <= LONGEST_MUTE.total_seconds():
        raise ToolError(locale.say("volume.mute_range", days=LONGEST_MUTE.days))
    volume.mute(timedelta(seconds=seconds))
    return locale.say("volume.muted_for", duration=say_duration(locale, seconds))


def _step(volume: Volume, locale: Locale, step: float) -> str:
    """Up from silence starts at the volume that it had before."""
    heard = volume.percent
    start = volume.level.percent if step > 0 else heard
    if start and volume.set(round(max(start + step, min(start, QUIETEST_STEP_PERCENT)))) == heard:
        return locale.say("volume.loudest" if step > 0 else "volume.quietest")
    return _say(volume, locale)


def _set(volume: Volume, locale: Locale, percent: float) -> str:
    if not 0 <= percent <= 100:
        raise ToolError(locale.say("volume.volume_range"))
    volume.set(round(percent))
    return _say(volume, locale)


def _say(volume: Volume, locale: Locale, key: str = "volume") -> str:
    percent = volume.percent
    return locale.say(f"volume.{key}" if percent else "volume.muted", percent=percent)
