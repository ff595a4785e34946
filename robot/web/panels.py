"""The routes behind the skills' panels. Each control calls a tool, through the executor."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from robot.core.answers import Call
from robot.core.changes import Change
from robot.core.tool import Tool
from robot.web.feed import Feed
from robot.web.limits import Line
from robot.web.messages import Arguments, answer, read
from robot.web.site import Site


def panel_routes(site: Site, feed: Feed) -> list[Route]:
    routes = []
    for name, panel in site.panels.items():
        line = Line()
        routes += [_route(f"{name}/{tool.name}", tool, line, site, feed) for tool in panel.actions]
    return routes


def _route(path: str, tool: Tool, line: Line, site: Site, feed: Feed) -> Route:
    async def act(request: Request) -> Response:
        call = Call(tool.name, (await read(request, Arguments)).root)
        async with line.turn():  # the press of a button is its own yes
            outcome = await site.executor.run(call, site.services(confirmed=True), tool)
        result = outcome.answer
        if outcome.failed:
            raise HTTPException(409, result.say)
        if result.undo:
            change = Change(call, site.clock.now(), result.say, result.undo)
            site.conversation.dialogue.changes.add(change)
        if tool.stores:
            await feed.refresh()
        return (
            Response(result.jpeg, media_type="image/jpeg") if result.jpeg else answer(result.data)
        )

    return Route(f"/api/page/{path}", act, methods=["POST"])
