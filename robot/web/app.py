"""The routes: the page's files, the API for scripts, and the rest that the page needs."""

from collections.abc import Callable, Coroutine
from importlib.resources import files
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from robot.body import Eyes
from robot.conversation.runner import Conversation
from robot.core.answers import Call
from robot.core.errors import RobotError
from robot.core.services import Voice
from robot.core.threads import in_thread
from robot.memory import Item, Store, facts
from robot.memory.plan import caveats
from robot.mind.mind import Mind
from robot.timers import Schedule
from robot.voice.clauses import spoken
from robot.web import messages
from robot.web.feed import Feed
from robot.web.limits import Line
from robot.web.messages import answer, read, refusal

MAX_HITS = 20

_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}

Endpoint = Callable[[Request], Coroutine[Any, Any, Response]]


def make_app(conversation: Conversation, mind: Mind, feed: Feed) -> Starlette:
    api = Api(conversation, mind, feed)
    for_scripts = api.say, api.ask, api.look
    for_the_page = api.hello, api.wake, api.mute, api.search, api.forget, api.cancel, api.picture
    words = {"language": mind.locale.language, **mind.locale.data("page")}
    routes = [
        *(Route(f"/api/{f.__name__}", f, methods=["POST"]) for f in for_scripts),
        *(Route(f"/api/page/{f.__name__}", f, methods=["POST"]) for f in for_the_page),
        WebSocketRoute("/api/page/feed", feed.show),
        *(Route(path, _always(response)) for path, response in _files().items()),
        Route("/words.json", _always(answer(words))),
    ]
    return Starlette(routes=routes, exception_handlers={HTTPException: _no, RobotError: _no})


class Api:
    def __init__(self, conversation: Conversation, mind: Mind, feed: Feed) -> None:
        self._conversation = conversation
        self._mind = mind
        self._feed = feed
        self._store: Store = mind.services[Store]
        self._asking, self._remembering, self._seeing = Line(), Line(), Line()

    async def say(self, request: Request) -> Response:
        text = (await read(request, messages.Say)).text
        self._mind.services[Voice].say(text)
        return answer({"queued": text}, 202)

    async def ask(self, request: Request) -> Response:
        text = (await read(request, messages.Ask)).text
        async with self._asking.turn():
            turn = await self._conversation.ask(text)
        fields = "heard", "route", "calls", "reply", "head", "stages"
        aloud = await in_thread(spoken, turn.reply, self._mind.locale)
        return answer({field: getattr(turn, field) for field in fields} | {"spoken": aloud})

    async def look(self, request: Request) -> Response:
        call = Call("turn_pan_tilt", (await read(request, messages.Look)).model_dump())
        services = self._conversation.dialogue.services_at(self._mind.clock.now())
        outcome = await self._mind.executor.run(call, services)
        if outcome.needs_yes:
            raise HTTPException(409, "tools.confirm makes the head wait for a yes. Use /api/ask.")
        if outcome.failed:
            raise HTTPException(409, outcome.answer.say)
        return answer(outcome.answer.data)

    async def hello(self, request: Request) -> Response:
        """A browser is not told why a WebSocket was refused, so the page asks here first."""
        settings, camera = self._mind.settings, Eyes in self._mind.services
        return answer({"name": settings.name, "language": settings.language, "camera": camera})

    async def wake(self, request: Request) -> Response:
        self._conversation.press()
        return answer({})

    async def mute(self, request: Request) -> Response:
        self._conversation.mute((await read(request, messages.Mute)).on)
        return answer({})

    async def search(self, request: Request) -> Response:
        query = (await read(request, messages.Search)).query.strip()
        async with self._remembering.turn():
            await self._mind.stored()
            items = await in_thread(self._find, query)
        return answer([item.as_hit() | {"kind": item.kind, "role": item.role} for item in items])

    async def forget(self, request: Request) -> Response:
        id = (await read(request, messages.Forget)).id
        async with self._remembering.turn():
            await self._mind.stored()
            eraser = self._store.eraser
            done = await in_thread(lambda: eraser.erase(eraser.plan_item(id)))
        await self._feed.refresh()
        caveat = {"caveat": caveats(done, self._mind.locale)} if done.missed else {}
        return answer({"forgotten": bool(done)} | caveat)

    async def cancel(self, request: Request) -> Response:
        id = (await read(request, messages.Cancel)).id
        cancelled = await in_thread(self._mind.services[Schedule].cancel, id)
        await self._feed.refresh()
        return answer({"cancelled": cancelled})

    async def picture(self, request: Request) -> Response:
        if not (eyes := self._mind.services.get(Eyes)):
            raise HTTPException(409, "The camera is off. Set camera.enabled to use it.")
        async with self._seeing.turn():
            return Response(await in_thread(eyes.jpeg), media_type="image/jpeg")

    def _find(self, query: str) -> list[Item]:
        """With no query, the newest facts."""
        if query:
            return self._store.search(query, MAX_HITS)
        return facts.current(self._store)[:MAX_HITS]


def _files() -> dict[str, Response]:
    """Held in memory, so that no request names a path on the disk."""
    return {
        "/" + file.name.removesuffix("index.html"): Response(file.read_bytes(), media_type=kind)
        for file in (files("robot.web") / "static").iterdir()
        if (kind := _MEDIA_TYPES.get(file.name.rpartition(".")[2]))
    }


def _always(response: Response) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        return response

    return endpoint


async def _no(request: HTTPConnection, error: Exception) -> Response:
    return refusal(error if isinstance(error, HTTPException) else HTTPException(409, str(error)))
