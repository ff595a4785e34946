"""uvicorn as a guest: it leaves the signals alone, sleeps when idle, and goes at once."""

import asyncio
import logging
import socket
import time
from contextlib import AbstractContextManager, nullcontext, suppress
from ipaddress import ip_address

import uvicorn
from starlette.types import Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from robot.core.events import Part
from robot.core.threads import in_thread
from robot.web.app import make_app
from robot.web.feed import Feed
from robot.web.guard import Guard, required_token
from robot.web.site import Site

log = logging.getLogger(__name__)

RETRY_PORT_S = 5
MAX_CONNECTIONS = 64


async def run(site: Site) -> None:
    feed = Feed(site)
    app = await in_thread(make_app, site, feed)
    with await _bind(site) as listener:
        address, port = listener.getsockname()[:2]
        loopback = ip_address(address).is_loopback
        token = required_token(loopback=loopback)
        guard = Guard(app, site.settings.web.host, token, site.clock, loopback=loopback)
        await feed.refresh()
        listener.listen()
        site.events.recover(Part.PAGE)
        log.info("The page is at http://%s:%d/", _host_to_visit(address), port)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(feed.run())
            tasks.create_task(_Server(guard).serve([listener]))


async def _bind(site: Site) -> socket.socket:
    """It keeps trying: the port may come free, and at boot the address may not exist yet."""
    host, port = site.settings.web.host, site.settings.web.port
    while True:
        listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            await in_thread(listener.bind, (host, port))  # a name may take long to look up
        except OSError as error:
            listener.close()
            site.events.fail(
                Part.PAGE,
                f"Cannot serve the page at {host}, port {port}: {error.strerror}. "
                "Stop the program that has the port, or change web.port or web.host.",
            )
            await asyncio.sleep(RETRY_PORT_S)
        else:
            return listener


def _host_to_visit(address: str) -> str:
    if ip_address(address).is_unspecified:
        return f"{socket.gethostname().partition('.')[0]}.local"
    return f"[{address}]" if ":" in address else address


class _Connection(H11Protocol):
    """uvicorn keeps silent connections for ever, and enough of them would use up our files."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.opened = time.monotonic()
        alive = [each for each in self.connections if not each.transport.is_closing()]
        if len(alive) > MAX_CONNECTIONS:
            idle = (each for each in alive if isinstance(each, _Connection) and each.is_idle)
            min(idle, key=lambda each: each.opened).transport.abort()

    @property
    def is_idle(self) -> bool:
        return not self.cycle or self.cycle.response_complete


class _Server(uvicorn.Server):
    def __init__(self, guard: Guard) -> None:
        async def app(scope: Scope, receive: Receive, send: Send) -> None:
            with suppress(asyncio.CancelledError):  # uvicorn would log our exit as a crash
                await guard(scope, receive, send)

        config = uvicorn.Config(
            app,
            http=_Connection,
            ws=WebSocketsSansIOProtocol,
            ws_max_size=1024,
            ws_per_message_deflate=False,
            backlog=MAX_CONNECTIONS,
            lifespan="off",
            proxy_headers=False,
            access_log=False,
            log_config=None,
            log_level=logging.ERROR,  # a stranger's malformed requests must not fill the log
        )
        super().__init__(config)

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()

    async def main_loop(self) -> None:
        try:
            await asyncio.Event().wait()
        finally:
            for server in self.servers:
                server.close()
            for connection in self.server_state.connections:
                connection.transport.abort()
            for task in self.server_state.tasks:
                task.cancel()
