"""Who may come in: every request and WebSocket passes here first."""

import re
import socket
from contextlib import suppress
from functools import lru_cache
from hmac import compare_digest
from ipaddress import ip_address

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from robot.core.clocks import Clock
from robot.core.errors import RobotError
from robot.core.secrets import secret
from robot.web.limits import Rate
from robot.web.messages import refusal

TOKEN_NAME = "WEB_TOKEN"
MAX_CLIENTS = 256

_TOKEN = re.compile(r"[A-Za-z0-9._~-]{16,}")  # a browser can send these in a WebSocket's handshake
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]+)?")
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        b"require-trusted-types-for 'script'",
    ),
    (b"cache-control", b"no-store"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


def required_token(*, loopback: bool) -> str:
    """Empty if none is needed. Once set, it is asked for on loopback too."""
    token = secret(TOKEN_NAME)
    if (token or not loopback) and not _TOKEN.fullmatch(token):
        cause = (
            f"{TOKEN_NAME} should be 16 or more letters, digits and hyphens"
            if token
            else "web.host is open to other computers, so it needs a token"
        )
        raise RobotError(
            f"The page is off: {cause}. Make one with `openssl rand -hex 16`, "
            f"put it in .env as {TOKEN_NAME}, and restart."
        )
    return token


class Guard:
    """The page's own files hold nothing private, so only /api asks for the token."""

    def __init__(
        self, app: ASGIApp, host: str, token: str, clock: Clock, *, loopback: bool
    ) -> None:
        self._app = app
        self._token = token.encode()
        self._loopback = loopback
        self._names = {"localhost", host.lower()}
        if not loopback:
            name = socket.gethostname().lower()
            self._names |= {name, f"{name.partition('.')[0]}.local"}
        self._rate_of = lru_cache(MAX_CLIENTS)(lambda client: Rate(clock))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message = {**message, "headers": [*message["headers"], *_HEADERS]}
            await send(message)

        app = self._app
        try:
            self._admit(HTTPConnection(scope))
        except HTTPException as error:
            app = refusal(error)
        await app(scope, receive, send_with_headers)

    def _admit(self, request: HTTPConnection) -> None:
        headers = request.headers
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            raise HTTPException(403, "Unknown Host. Use the address that the robot printed.")
        is_api = request.scope["path"].startswith("/api")
        own = f"http://{host}", f"https://{host}"  # a proxy may add HTTPS
        foreign = headers.get("origin", own[0]).lower() not in own
        # Another site's <img> or link sends no Origin.
        embedded = is_api and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if foreign or embedded:
            raise HTTPException(403, "Requests from other sites are refused.")
        if is_api:
            self._rate_of(request.client and request.client.host).spend()
            if self._token and not compare_digest(_offered_token(request).encode(), self._token):
                cure = f"Send the robot's {TOKEN_NAME} as `Authorization: Bearer TOKEN`."
                raise HTTPException(401, cure, {"WWW-Authenticate": "Bearer"})

    def _is_ours(self, host: str) -> bool:
        """A stranger can point a name of theirs at this computer, but not a number."""
        if not (match := _HOST.fullmatch(host)):
            return False
        name = match[1] or match[2]
        with suppress(ValueError):
            return ip_address(name).is_loopback or not self._loopback
        return name in self._names


def _offered_token(request: HTTPConnection) -> str:
    """A browser cannot give a WebSocket headers, so there the token is the last subprotocol."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    return "".join(request.scope.get("subprotocols", [])[-1:])
