"""Everything under /api/admin. The web package's guard has let each request in."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route

from robot.admin.page.files import SettingsFiles
from robot.admin.page.health_api import HealthApi
from robot.admin.page.settings_api import SettingsApi
from robot.app.running import Running
from robot.core.errors import RobotError
from robot.language.findings import translated
from robot.web.messages import answer, refusal


def make_app(running: Running, chosen: Path | None) -> Starlette:
    """`chosen` was given as --config."""
    files, locale = SettingsFiles(chosen), running.robot.locale

    async def words(request: Request) -> Response:
        return answer(locale.data("settings")["page"] | locale.data("health"))

    async def refuse(request: HTTPConnection, error: Exception) -> Response:
        if not isinstance(error, HTTPException):
            error = HTTPException(409, translated(str(error), locale))
        return refusal(error)

    settings, health = SettingsApi(running, files), HealthApi(running, files)
    endpoints = (
        *(words, settings.form, settings.save, settings.restart, settings.life, settings.volume),
        *(settings.devices, settings.try_device, settings.try_model),
        *(health.health, health.check, health.backup),
        *(health.trim, health.keep_trim, health.cancel_trim),
    )
    return Starlette(
        routes=[Route(f"/{each.__name__}", each, methods=["POST"]) for each in endpoints],
        exception_handlers={HTTPException: refuse, RobotError: refuse},
    )
