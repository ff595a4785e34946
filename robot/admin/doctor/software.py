"""The installation: its settings, its models and its service."""

from collections.abc import Sequence
from pathlib import Path

from robot.admin.extras import require_japanese
from robot.admin.service.status import NOT_INSTALLED, service_status
from robot.app.tools import fixed_tools
from robot.core.closing_models import closing_models
from robot.core.finding import Finding, fail, ok, skip, warn
from robot.core.settings import Settings
from robot.models import cached, needed
from robot.models.choice import HEARS_ONE_LANGUAGE, local_recogniser
from robot.models.stand_in import is_here, stand_in


def settings_in_force(settings: Settings, paths: Sequence[Path]) -> Finding:
    """Also what the daemon would refuse only later: an unclear zone, or a tool's name."""
    tools = fixed_tools(settings)
    if notices := closing_models(settings):
        return warn(" ".join(notices))
    source = " and ".join(map(str, paths)) or "the defaults"
    return ok(
        f"From {source}: language {settings.language}, {len(tools)} tools.", str(settings.zone)
    )


def models(settings: Settings) -> Finding:
    require_japanese(settings)
    if absent := absent_models(settings):
        message = f"Not fetched yet: {', '.join(absent)}. Run `robot models fetch`."
        if absent_models(without_downloads(settings)):
            return fail(message)
        return warn(f"{message} Until then, another recogniser stands in.")
    is_vosk = not settings.stt.is_remote and local_recogniser(settings).engine == "vosk"
    if is_vosk and len(settings.spoken_languages) > 1:
        return warn(HEARS_ONE_LANGUAGE)
    return ok(f"Fetched: {', '.join(needed(settings)) or 'none is needed'}.")


def absent_models(settings: Settings) -> list[str]:
    return [name for name in needed(settings) if not cached(name)]


def without_downloads(settings: Settings) -> Settings:
    """The settings with the recogniser named outright: the usual one, or its fetched stand-in."""
    choices = [local_recogniser(settings), stand_in(settings)]
    here = [choice for choice in choices if choice and is_here(choice)]
    if settings.stt.is_remote or not here:
        return settings
    stt = settings.stt.model_copy(update={"engine": here[0].engine, "model": str(here[0].model)})
    return settings.model_copy(update={"stt": stt})


def service(settings: Settings | None) -> Finding:
    line = service_status(settings)
    return ok(line) if line else skip(NOT_INSTALLED)
