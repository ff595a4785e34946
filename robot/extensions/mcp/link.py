"""The connection to one MCP server, kept up for as long as the robot runs."""

import asyncio
import logging
import os
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

from mcp import Client, MCPError, StdioServerParameters
from mcp.client.oauth import AuthorizationRequiredError, BearerAuth
from mcp_types import Tool as Listing

from robot.core.answers import Answer
from robot.core.errors import RobotError, ToolError
from robot.core.secrets import secret
from robot.core.settings.extensions import McpServer
from robot.core.tool import Tool
from robot.extensions.mcp.convert import as_answer, as_tool, tool_name

ANSWER_TIMEOUT_S = 60  # `uvx` and `npx` download a server before it first answers
CALL_TIMEOUT_S = 600  # the executor's own limit comes first
CHECK_EVERY_S = 30
LONGEST_REST_S = 60
MAX_PAGES = 100

log = logging.getLogger(__name__)


class Link:
    def __init__(
        self,
        name: str,
        server: McpServer,
        guarded: Collection[str],
        vetted: Callable[[str, Collection[str], list[Tool]], list[Tool]],
        on_tools: Callable[[], None],
    ) -> None:
        """`guarded`: the tools that the settings disable, or that need a yes."""
        self.tools: list[Tool] = []
        self.tried = asyncio.Event()
        self.name = name
        self._server = server
        self._guarded = guarded
        self._vetted = vetted
        self._on_tools = on_tools
        self._token_name = f"MCP_{name.upper().replace('-', '_')}_TOKEN"
        self._in_doubt = asyncio.Event()
        self._failures = 0

    async def run(self) -> None:
        """Until cancelled, or until a fault that trying again cannot mend."""
        while True:
            try:
                await self._stay_connected()
            except Exception as error:
                cause = _first_cause(error)
                # Home Assistant can ban an address that keeps sending a bad token.
                if isinstance(cause, RobotError | AuthorizationRequiredError):
                    log.warning("MCP server %s is off. %s", self.name, self._cure(cause))
                    return
                if not self._failures:
                    log.warning("MCP server %s is down. %s", self.name, self._cure(cause))
            finally:
                self.tools = []
                self.tried.set()
            await asyncio.sleep(min(2**self._failures, LONGEST_REST_S))
            self._failures += 1

    async def _stay_connected(self) -> None:
        async with self._client() as client:
            known = None
            while True:
                # Listing again both finds new tools and shows that the server still lives.
                self._in_doubt.clear()
                if (listings := await _list_tools(client)) != known:
                    known = listings
                    self._offer(client, listings)
                self._failures = 0
                self.tried.set()
                with suppress(TimeoutError):
                    async with asyncio.timeout(CHECK_EVERY_S):
                        await self._in_doubt.wait()

    def _client(self) -> Client:
        server = self._server
        if server.url:
            token = secret(self._token_name)
            # Plain HTTP is allowed, since that is how Home Assistant is reached at home.
            auth = BearerAuth(token, allow_insecure_http=True)
            return Client(server.url, auth=auth, read_timeout_seconds=ANSWER_TIMEOUT_S, cache=None)
        secrets = {name: secret(name) for name in server.secrets}
        if missing := [name for name, value in secrets.items() if not value]:
            raise RobotError(f"Put {' and '.join(missing)} in .env, and restart.")
        command = os.path.expanduser(server.command)  # noqa: PTH111 (Path would drop a "./")
        process = StdioServerParameters(command=command, args=list(server.args), env=secrets)
        return Client(process, read_timeout_seconds=ANSWER_TIMEOUT_S, cache=None)

    def _offer(self, client: Client, listings: dict[str, Listing]) -> None:
        allow = self._server.allow
        names = [name for name in listings if allow is None or name in allow]
        if unknown := [name for name in allow or () if name not in listings]:
            log.warning(
                "MCP server %s has no %s. Its allow list can name: %s.",
                self.name,
                ", ".join(unknown),
                ", ".join(listings),
            )
        tools = (as_tool(self.name, listings[n], partial(self._call, client, n)) for n in names)
        self.tools = self._vetted(self.name, listings, [tool for tool in tools if tool])
        log.info("MCP server %s is up, with %d tools.", self.name, len(self.tools))
        self._check_guarded(listings)
        self._on_tools()

    def _check_guarded(self, listed: Collection[str]) -> None:
        """A misspelt name would leave a tool running unasked."""
        known = {tool_name(self.name, name).lower() for name in listed}
        for name in self._guarded:
            if name.lower().startswith(f"{self.name.lower()}__") and name.lower() not in known:
                log.warning(
                    "[tools] confirm or disabled names %s, but MCP server %s has no such tool. "
                    "`robot tools` lists them.",
                    *(name, self.name),
                )

    async def _call(self, client: Client, name: str, /, **arguments: Any) -> Answer:
        try:
            result = await client.call_tool(name, arguments, CALL_TIMEOUT_S)
        except asyncio.CancelledError:
            self._in_doubt.set()
            raise
        except (MCPError, RuntimeError) as error:  # the latter once the client has closed
            # It is never sent again, since the server may have acted before it failed.
            self._in_doubt.set()
            raise ToolError(f"{self.name}: {error}") from None
        return as_answer(result)

    def _cure(self, cause: BaseException) -> str:
        if isinstance(cause, RobotError):
            return str(cause)
        if isinstance(cause, AuthorizationRequiredError):
            return f"It wants a valid token. Put {self._token_name} in .env, and restart."
        if isinstance(cause, FileNotFoundError):
            command = self._server.command
            return f"There is no command {command!r}. Give its full path, and the rest as args."
        reason = " ".join(str(cause).split()) or type(cause).__name__
        what = "url" if self._server.url else "command and args"
        return f"{reason.rstrip('.')}. Check its {what}; the robot keeps trying."


async def _list_tools(client: Client) -> dict[str, Listing]:
    listings: dict[str, Listing] = {}
    cursor = None
    for _ in range(MAX_PAGES):
        page = await client.list_tools(cursor=cursor)
        listings |= {listing.name: listing for listing in page.tools}
        if not (cursor := page.next_cursor):
            return listings
    raise RobotError(f"Its list of tools runs past {MAX_PAGES} pages. Tell its maker.")


def _first_cause(error: BaseException) -> BaseException:
    return _first_cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
