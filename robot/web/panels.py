"""The routes behind the skills' panels. Each control calls a tool, through the executor."""

from functools import partial
from uuid import uuid4

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from robot.core.answers import Answer, Call
from robot.core.changes import Change, Changes
from robot.core.errors import ToolError
from robot.core.tool import Tool, built_in
from robot.kit.command import Command, Detail
from robot.language import Locale
from robot.mind.executor import Outcome
from robot.web.feed import Feed
from robot.web.limits import Line
from robot.web.messages import Arguments, answer, read
from robot.web.site import Site


def panel_routes(site: Site, feed: Feed) -> list[Route]:
    routes = [_route("undo", Controls(site, feed), take_back)]
    for skill, panel in site.panels.items():
        controls = Controls(site, feed)
        for tool in panel.actions:
            awaited = panel.listens_after.get(tool.name)
            question = Command(missing=Detail(awaited, ()), skill=skill) if awaited else None
            routes.append(_route(f"{skill}/{tool.name}", controls, tool, question))
    return routes


@built_in(stores=True)
def take_back(changes: Changes, locale: Locale, ticket: str) -> str:
    """Undo that very change, whatever has been done since."""
    if not (change := changes.made_in(ticket)):
        raise ToolError(locale.say("mind.too_late_to_undo"))
    return changes.take_back(change)


class Controls:
    """One panel's. They act in the order in which they were pressed."""

    def __init__(self, site: Site, feed: Feed) -> None:
        self._site = site
        self._feed = feed
        self._dialogue = site.conversation.dialogue
        self._disabled = {name.lower() for name in site.settings.tools.disabled}
        self._line = Line()

    async def press(self, tool: Tool, question: Command | None, request: Request) -> Response:
        """What would need a spoken yes answers with its `question`, and is sent again as `?yes`."""
        call = Call(tool.name, (await read(request, Arguments)).root)
        outcome = await self._run(tool, call, confirmed="yes" in request.query_params)
        result = outcome.answer
        if outcome.needs_yes:
            return answer({"question": result.say})
        if result.jpeg:
            return Response(result.jpeg, media_type="image/jpeg")
        ticket = self._keep_undo(result)
        if question:
            self._dialogue.ask(question, self._site.clock.now())
            self._site.conversation.press()
        if tool.stores or result.say:
            await self._feed.refresh()
        return answer({"data": result.data, "said": result.say, "ticket": ticket})

    async def _run(self, tool: Tool, call: Call, *, confirmed: bool) -> Outcome:
        if tool.name in self._disabled:
            raise HTTPException(409, self._dialogue.locale.say("mind.not_available"))
        async with self._line.turn():
            services = self._site.services(confirmed=confirmed)
            outcome = await self._site.executor.run(call, services, tool)
        if outcome.failed:
            raise HTTPException(409, outcome.answer.say)
        return outcome

    def _keep_undo(self, result: Answer) -> str | None:
        """A spoken "undo" reaches it too."""
        if not result.undo:
            return None
        ticket = uuid4().hex
        self._dialogue.changes.add(Change(ticket, self._site.clock.now(), result.say, result.undo))
        return ticket


def _route(path: str, controls: Controls, tool: Tool, question: Command | None = None) -> Route:
    return Route(f"/api/page/{path}", partial(controls.press, tool, question), methods=["POST"])
