"""All that a start would refuse, beyond what loading the settings does."""

from robot.app.assembly import Robot
from robot.app.tools import check_tool_names
from robot.body.wiring import check_pins
from robot.core.errors import UsageError
from robot.core.settings import Settings
from robot.core.settings.hearing import WAKE_WORDS
from robot.core.tool import BUILT_IN
from robot.hearing.wake_model import WakeModel
from robot.kit.skill import wanted
from robot.language import Locale
from robot.language.findings import translated
from robot.mind.model.server import configured_server
from robot.models import needed


def would_not_start(error: UsageError, locale: Locale) -> str:
    sentence: str = locale.data("settings")["refusals"]["would_not_start"]
    return sentence.format(cause=translated(str(error), locale))


def check_next_start(settings: Settings, robot: Robot) -> None:
    """Raises UsageError. The owner's tools are taken from `robot`, so no file of theirs runs."""
    owners = [tool for tool in robot.toolbox.all() if tool.source != BUILT_IN]
    check_tool_names(settings, [*(t for skill in wanted(settings) for t in skill.tools), *owners])
    check_pins(settings)
    configured_server(settings.llm)
    needed(settings)
    _ = settings.zone
    if settings.wake.word not in ("", *WAKE_WORDS):
        WakeModel(settings.wake)
