"""The routes behind Health."""

from collections.abc import Iterator
from dataclasses import asdict
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from robot.admin.backup import back_up
from robot.admin.page.checkup import Checkup
from robot.admin.page.files import SettingsFiles
from robot.admin.page.trimming import Step, Trimming
from robot.app.running import Running
from robot.core.answers import Json
from robot.core.finding import Finding
from robot.core.threads import in_thread
from robot.language.findings import translated
from robot.models import needed
from robot.models.progress import progress
from robot.web.limits import Line
from robot.web.messages import answer, read

_PIECE_BYTES = 256 * 1024
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


class HealthApi:
    def __init__(self, running: Running, files: SettingsFiles) -> None:
        self._running, self._robot = running, running.robot
        self._words = running.robot.locale.data("health")
        self._checkup = Checkup(running, files)
        self._trimming = Trimming(running.robot, files)
        self._backing_up = Line()

    async def health(self, request: Request) -> Response:
        downloads = await in_thread(lambda: progress(needed(self._robot.settings)))
        return answer(
            {
                "checking": self._checkup.is_under_way,
                "findings": [self._shown(*found) for found in self._checkup.findings.items()],
                "downloads": list(map(asdict, downloads)),
                "turns": list(self._running.timings),
                "servos": self._trimming.view,
                "may_back_up": is_private(request),
            }
        )

    async def check(self, request: Request) -> Response:
        self._checkup.begin()
        return await self.health(request)

    async def trim(self, request: Request) -> Response:
        await self._trimming.step(await read(request, Step))
        return answer({"servos": self._trimming.view})

    async def keep_trim(self, request: Request) -> Response:
        saved = await self._trimming.keep()
        return answer({"servos": self._trimming.view, "saved": saved})

    async def cancel_trim(self, request: Request) -> Response:
        await self._trimming.cancel()
        return answer({"servos": self._trimming.view})

    async def backup(self, request: Request) -> Response:
        if not is_private(request):
            raise HTTPException(403, self._words["backup_not_here"])
        async with self._backing_up.turn():
            file, size = await in_thread(_nameless_backup, self._robot.settings.data_folder)
        headers = {"Content-Length": str(size)}  # so that a cut download is not taken for whole
        return StreamingResponse(_pieces(file), headers=headers, media_type="application/zip")

    def _shown(self, name: str, finding: Finding) -> Json:
        locale = self._robot.locale
        its_own = locale.of(name).get("settings") or locale.of(name).get("page") or {}
        return {
            "name": name,
            "title": self._words["checks"].get(name) or its_own.get("title", name),
            "status": finding.status,
            "message": translated(finding.message, locale),
            "detail": translated(finding.private, locale),
        }


def is_private(request: Request) -> bool:
    """Whether the answer stays on this computer, or travels under HTTPS.

    A proxy on this computer makes every visitor look local, so it must say that it uses HTTPS.
    """
    headers = request.headers
    if not (request.client and _is_loopback(request.client.host)):
        return request.url.scheme == "https"
    schemes = [headers.get("x-forwarded-proto"), headers.get("origin", "").partition(":")[0]]
    if {scheme.lower() for scheme in schemes if scheme} == {"https"}:
        return True
    is_proxied = any(name.startswith(_PROXY_HEADERS) for name in headers)
    return _is_loopback(request.url.hostname or "") and not is_proxied


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"


def _nameless_backup(folder: Path) -> tuple[BinaryIO, int]:
    """Open and already deleted, so that no copy is left however the download ends."""
    with TemporaryDirectory() as scratch:
        back_up(folder, path := Path(scratch, "backup.zip"))
        return path.open("rb"), path.stat().st_size


def _pieces(file: BinaryIO) -> Iterator[bytes]:
    with file:
        while piece := file.read(_PIECE_BYTES):
            yield piece
