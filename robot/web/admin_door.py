"""The way to Settings and Health. They lie above this package, and load when first used."""

import asyncio
from collections.abc import Callable

from starlette.routing import Mount
from starlette.types import ASGIApp, Receive, Scope, Send

from robot.core.threads import in_thread
from robot.web.site import Site


def admin_routes(site: Site) -> list[Mount]:
    return [Mount("/api/admin", _OnFirstUse(site.admin))] if site.admin else []


class _OnFirstUse:
    def __init__(self, make: Callable[[], ASGIApp]) -> None:
        self._make = make
        self._app: ASGIApp | None = None
        self._making = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._making:
            self._app = self._app or await in_thread(self._make)
        await self._app(scope, receive, send)
