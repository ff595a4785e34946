"""The routes: the page's files, the API for scripts, and the rest that the page needs."""

from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from robot.core.answers import Call
from robot.core.errors import RobotError
from robot.core.services import Voice
from robot.core.skill_folders import SKILLS
from robot.core.threads import in_thread
from robot.hearing.address import what_wakes
from robot.language import Locale
from robot.mind.understanding.matcher import Matcher
from robot.mind.utterance import MAX_REQUEST_CHARS
from robot.voice.clauses import spoken
from robot.web import messages
from robot.web.admin_door import admin_routes
from robot.web.feed import Feed
from robot.web.limits import Line
from robot.web.messages import answer, read, refusal
from robot.web.panels import panel_routes
from robot.web.site import Site
from robot.web.talk import FOR_THE_PAGE, talk_routes
from robot.web.words import what_to_say, words

_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}

Endpoint = Callable[[Request], Coroutine[Any, Any, Response]]


def make_app(site: Site, feed: Feed) -> Starlette:
    api = Api(site)
    for_scripts = api.say, api.question, api.ask, api.look
    for_the_page = api.hello, api.wake, api.mute, api.stop
    routes = [
        *(Route(f"/api/{f.__name__}", f, methods=["POST"]) for f in for_scripts),
        *(Route(f"/api/page/{f.__name__}", f, methods=["POST"]) for f in for_the_page),
        *talk_routes(site),
        *panel_routes(site, feed),
        *admin_routes(site),
        WebSocketRoute("/api/page/feed", feed.show),
        *(Route(path, _always(response)) for path, response in _files(site).items()),
        Route("/words.json", _always(answer(words(site)))),
    ]
    return Starlette(routes=routes, exception_handlers={HTTPException: _no, RobotError: _no})


class Api:
    def __init__(self, site: Site) -> None:
        self._conversation = site.conversation
        self._site = site
        self._asking = Line()

    async def say(self, request: Request) -> Response:
        text = (await read(request, messages.Say)).text
        self._site.services()[Voice].say(text)
        return answer({"queued": text}, 202)

    async def question(self, request: Request) -> Response:
        text = (await read(request, messages.Say)).text
        said = await self._conversation.enquire(text)
        locale = Locale(self._conversation.dialogue.typed(said or text).language)
        matcher = await in_thread(Matcher, locale, self._site.settings.name, (), ())
        return answer({"answer": said, "yes": matcher.yes_or_no(said or "")})

    async def ask(self, request: Request) -> Response:
        text = (await read(request, messages.Ask)).text
        with self._asking.place():
            turn = await self._conversation.ask(text)
        fields = "heard", "route", "skill", "speaker", "calls", "reply", "head", "stages"
        aloud = await in_thread(spoken, turn.reply, Locale(turn.language))
        return answer({field: getattr(turn, field) for field in fields} | {"spoken": aloud})

    async def look(self, request: Request) -> Response:
        call = Call("turn_pan_tilt", (await read(request, messages.Look)).model_dump())
        outcome = await self._site.executor.run(call, self._site.services())
        if outcome.needs_yes:
            raise HTTPException(409, "tools.confirm makes the head wait for a yes. Use /api/ask.")
        if outcome.failed:
            raise HTTPException(409, outcome.answer.say)
        return answer(outcome.answer.data)

    async def hello(self, request: Request) -> Response:
        """A browser is not told why a WebSocket was refused, so the page asks here first."""
        settings = self._site.settings
        return answer(
            {
                "name": settings.name,
                "language": settings.language,
                "call": what_wakes(settings),
                "what_to_say": what_to_say(self._site),
                "max_chars": MAX_REQUEST_CHARS,
                "talk": FOR_THE_PAGE,
            }
        )

    async def stop(self, request: Request) -> Response:
        self._conversation.interrupt()
        return answer({})

    async def wake(self, request: Request) -> Response:
        self._conversation.press()
        return answer({})

    async def mute(self, request: Request) -> Response:
        self._conversation.mute((await read(request, messages.Switch)).on)
        return answer({})


def _files(site: Site) -> dict[str, Response]:
    """Held in memory, so that no request names a path on the disk."""
    folders = {"/": Path(__file__).with_name("static")}
    folders |= {f"/{name}/": SKILLS / name for name in site.panels}
    return {
        path + file.name.removesuffix("index.html"): Response(file.read_bytes(), media_type=kind)
        for path, folder in folders.items()
        for file in folder.iterdir()
        if (kind := _MEDIA_TYPES.get(file.name.rpartition(".")[2]))
    }


def _always(response: Response) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        return response

    return endpoint


async def _no(request: HTTPConnection, error: Exception) -> Response:
    return refusal(error if isinstance(error, HTTPException) else HTTPException(409, str(error)))
