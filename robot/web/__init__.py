"""The page and its HTTP API."""

from importlib import import_module

from robot.core.errors import RobotError
from robot.core.events import Part
from robot.core.threads import in_thread
from robot.web.site import Site


async def serve(site: Site) -> None:
    """Until cancelled. If the page cannot be served, that is a fault and the robot goes on."""
    try:
        # Starlette and uvicorn take longer to import than the event loop can spare.
        server = await in_thread(import_module, "robot.web.server")
        await server.run(site)
    except RobotError as error:
        site.events.fail(Part.PAGE, str(error))
