"""Tools from MCP servers. Each server has a task of its own, so that none delays another."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from robot.core.errors import RobotError, require_extra
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.core.tool import Tool
from robot.kit.skill import installed

if TYPE_CHECKING:
    from robot.extensions.mcp.link import Link

MAX_TOOLS = 96  # OpenAI refuses a request with over 128, the robot's own included

log = logging.getLogger(__name__)


class McpServers:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._servers = settings.mcp.servers
        self._guarded = (*settings.tools.confirm, *settings.tools.disabled)
        self._links: list[Link] = []
        self._started = asyncio.Event()
        self._waited = False

    def tools(self) -> list[Tool]:
        """Those of the servers that are connected now."""
        return [tool for link in self._links for tool in link.tools][:MAX_TOOLS]

    async def run(self) -> None:
        """Connect, and reconnect, until cancelled."""
        self._links = await self._make_links() if self._servers else []
        self._started.set()
        async with asyncio.TaskGroup() as tasks:
            for link in self._links:
                tasks.create_task(link.run())

    async def settled(self, timeout_s: float) -> None:
        """Wait until `run` has tried every server once. A slow one is waited for only once."""
        if not self._servers or self._waited:
            return
        await self._started.wait()
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout_s):
                for link in self._links:
                    await link.tried.wait()
        self._waited = True
        for link in self._links:
            if not link.tried.is_set():
                log.warning("MCP server %s is still starting. Going on without it.", link.name)

    async def _make_links(self) -> list[Link]:
        try:
            require_extra("mcp", "mcp")
        except RobotError as error:
            log.warning("MCP is off. %s", error)
            return []
        # The SDK takes most of a second to import, which the event loop cannot spare.
        module = await in_thread(import_module, "robot.extensions.mcp.link")
        return [
            module.Link(name, server, self._guarded, self._vetted, self._count_tools)
            for name, server in self._servers.items()
        ]

    def _vetted(self, server: str, listed: Collection[str], tools: list[Tool]) -> list[Tool]:
        for skill in installed().values():
            tools = skill.vet(self._settings, server, listed, tools) if skill.vet else tools
        return tools

    def _count_tools(self) -> None:
        if (count := sum(len(link.tools) for link in self._links)) > MAX_TOOLS:
            log.warning(
                "MCP servers have %d tools; only %d are offered. Choose some with allow.",
                *(count, MAX_TOOLS),
            )
