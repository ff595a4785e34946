"""Home Assistant's REST and WebSocket calls. All are open to a plain user. None is retried."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

from robot.core.answers import Json
from robot.core.errors import RobotError
from robot.core.threads import start_thread

if TYPE_CHECKING:
    import httpx2

T = TypeVar("T")

SILENCE_S = 10
MAX_MESSAGE_BYTES = 2**25


class Cause(StrEnum):
    DOWN = auto()
    TOKEN = auto()
    REFUSED = auto()
    STRANGE = auto()  # whatever answered is not a Home Assistant that we know


_ADVICE = {
    Cause.DOWN: "Home Assistant cannot be reached. Check that it runs, and check home.url.",
    Cause.TOKEN: "Home Assistant refuses the token, or there is none. Create a long-lived access "
    "token on its profile page, and enter it as HOME_TOKEN under Settings "
    "or with `robot init`.",
    Cause.REFUSED: "Home Assistant refused a request. See its log, and update it if it is old.",
    Cause.STRANGE: "What answers at home.url is not Home Assistant. Check the address and port.",
}


class HomeError(RobotError):
    def __init__(self, cause: Cause) -> None:
        super().__init__(_ADVICE[cause])
        self.cause = cause


def within(seconds: float, work: Callable[[], T]) -> T:
    """A socket's own time limit starts again with every byte."""
    try:
        return start_thread(work).result(seconds)
    except TimeoutError:
        raise HomeError(Cause.DOWN) from None
    except (AttributeError, LookupError, TypeError, ValueError):
        raise HomeError(Cause.STRANGE) from None


class Api:
    def __init__(self, url: str, token: str) -> None:
        self._url = url
        self._token = token

    def exposed(self) -> set[str]:
        """The list of exposed entities is for administrators, but anyone may ask as Assist."""
        asking = {"name": "HassGetState", "assistant": "conversation"}
        found = self._request("POST", "intent/handle", asking)["data"].get("success", ())
        return {target["id"] for target in found}

    def states(self) -> list[Json]:
        return list(self._request("GET", "states"))

    def call(self, service: str, data: Json) -> None:
        self._request("POST", f"services/{service.replace('.', '/')}", data)

    @contextmanager
    def socket(self) -> Iterator[Callable[..., Any]]:
        """Yields a function that gives a command's result, or None if the command failed."""
        from websockets.exceptions import WebSocketException
        from websockets.sync.client import connect

        numbers = count(1)

        def exchange(**message: object) -> Any:
            socket.send(json.dumps(message))
            return json.loads(socket.recv(SILENCE_S))

        def command(kind: str, **fields: object) -> Any:
            return exchange(id=next(numbers), type=kind, **fields).get("result")

        address = f"ws{self._url[len('http') :]}/api/websocket"
        try:
            with connect(address, proxy=None, max_size=MAX_MESSAGE_BYTES) as socket:
                socket.recv(SILENCE_S)
                if exchange(type="auth", access_token=self._token)["type"] != "auth_ok":
                    raise self._give_up_the_token()
                yield command
        except (OSError, WebSocketException):
            raise HomeError(Cause.DOWN) from None

    def close(self) -> None:
        if "_http" in vars(self):
            self._http.close()

    @cached_property
    def _http(self) -> "httpx2.Client":
        import httpx2

        headers = {"Authorization": f"Bearer {self._token}"}
        return httpx2.Client(headers=headers, timeout=SILENCE_S, trust_env=False)

    def _request(self, method: str, path: str, body: Json | None = None) -> Any:
        import httpx2

        if not self._token:
            raise HomeError(Cause.TOKEN)
        try:
            response = self._http.request(method, f"{self._url}/api/{path}", json=body)
        except httpx2.HTTPError:
            raise HomeError(Cause.DOWN) from None
        match response.status_code:
            case 200:
                return response.json()
            case 401 | 403 if not path.startswith("services"):
                raise self._give_up_the_token()
            case 400 | 401 | 403 | 500:
                raise HomeError(Cause.REFUSED)
            case 502 | 503 | 504:  # from a proxy
                raise HomeError(Cause.DOWN)
        raise HomeError(Cause.STRANGE)

    def _give_up_the_token(self) -> HomeError:
        """Home Assistant bans an address that keeps sending a bad one."""
        self._token = ""
        return HomeError(Cause.TOKEN)
