"""HTTP that judges each address as it connects, so no name or redirect can get round the guard."""

import socket
import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPResponse
from string import punctuation
from urllib.parse import SplitResult, quote, urljoin, urlsplit

from robot.skills.radio.item import Missing, Silent, Unplayable

MAX_REDIRECTS = 5
MAX_TEXT_BYTES = 1_000_000
TIMEOUT_S = 6

_PORTS = {"http": 80, "https": 443}
_HEADERS = {"User-Agent": "pantilt-robot (a desk robot's radio)", "Accept": "*/*"}
_REDIRECTS = (301, 302, 303, 307, 308)


class _Response(HTTPResponse):
    def _read_status(self) -> tuple[str, int, str]:
        """Shoutcast 1 begins with "ICY 200 OK"."""
        if self.fp.peek(7).startswith(b"ICY 200"):
            return "HTTP/1.0", 200, self.fp.readline(100).decode("latin-1")
        return super()._read_status()  # type: ignore[misc,no-any-return]


class Client:
    """A `trusted` one may reach the owner's network, but never after it has been outside it."""

    def __init__(
        self, is_public: Callable[[str], bool], *, trusted: bool, timeout_s: float = TIMEOUT_S
    ) -> None:
        self.closed = threading.Event()
        self._is_public = is_public
        self._trusted = trusted
        self._timeout_s = timeout_s
        self._socket: socket.socket | None = None

    @contextmanager
    def get(self, url: str, **headers: str) -> Iterator[HTTPResponse]:
        """The response's `url` is the one that it came from in the end."""
        try:
            for _ in range(MAX_REDIRECTS + 1):
                with self._request(urlsplit(url), headers) as response:
                    if response.status == 200:
                        response.url = url
                        yield response
                        return
                    if response.status not in _REDIRECTS:
                        raise Missing(f"the server answered {response.status}")
                    url = urljoin(url, response.headers.get("Location", ""))
        except TimeoutError:
            raise Silent("the server is silent") from None
        except (OSError, HTTPException, ValueError) as error:
            raise Unplayable(repr(error)) from None
        raise Unplayable("it redirects without end")

    def text(self, url: str) -> str:
        with self.get(url) as response:
            return read_text(response)

    def close(self) -> None:
        """From any thread. A read in progress ends at once."""
        self.closed.set()
        if self._socket:
            with suppress(OSError):
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)  # beneath TLS, if any

    @contextmanager
    def _request(self, url: SplitResult, headers: dict[str, str]) -> Iterator[HTTPResponse]:
        if url.scheme not in _PORTS or not url.hostname:
            raise Unplayable("the address is not http or https")
        port = url.port or _PORTS[url.scheme]
        with closing(HTTPConnection(url.hostname, port)) as connection:
            connection.default_port, connection.response_class = _PORTS[url.scheme], _Response
            connection.sock = self._connect(url.hostname, port)
            if url.scheme == "https":
                connection.sock = _tls().wrap_socket(connection.sock, server_hostname=url.hostname)
            self._socket = connection.sock
            if self.closed.is_set():
                raise Unplayable("it was stopped")
            target = (url.path or "/") + (url.query and f"?{url.query}")
            connection.request("GET", quote(target, safe=punctuation), headers=_HEADERS | headers)
            with connection.getresponse() as response:
                yield response

    def _connect(self, host: str, port: int) -> socket.socket:
        """By number, so that the name is not looked up a second time."""
        failure: Exception = Unplayable(f"{host!r} is not a public address")
        for *_, (address, *_) in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM):
            is_public = self._is_public(str(address))
            if (is_public or self._trusted) and not self.closed.is_set():
                try:
                    connected = socket.create_connection((str(address), port), self._timeout_s)
                except OSError as error:
                    failure = error
                else:
                    self._trusted &= not is_public
                    return connected
        raise failure


def read_text(response: HTTPResponse) -> str:
    if len(body := response.read(MAX_TEXT_BYTES)) >= MAX_TEXT_BYTES:
        raise Unplayable(f"the answer is over {MAX_TEXT_BYTES} bytes")
    return body.decode("utf-8-sig", "replace")


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
