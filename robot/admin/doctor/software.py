"""The installation: its settings, its models and its service."""

from collections.abc import Sequence
from pathlib import Path

from robot.admin.doctor.finding import Finding, fail, ok, skip, warn
from robot.admin.extras import require_japanese
from robot.admin.service.status import NOT_INSTALLED, service_status
from robot.app.tools import fixed_tools
from robot.core.closing_models import closing_models
from robot.core.settings import Settings
from robot.models import cached, needed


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
        return fail(f"Not fetched yet: {', '.join(absent)}. Run `robot models fetch`.")
    return ok(f"Fetched: {', '.join(needed(settings)) or 'none is needed'}.")


def absent_models(settings: Settings) -> list[str]:
    return [name for name in needed(settings) if not cached(name)]


def service(settings: Settings | None) -> Finding:
    line = service_status(settings)
    return ok(line) if line else skip(NOT_INSTALLED)
