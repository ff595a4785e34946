"""The same mind, in Slack: mention the robot or message it, and it answers in the thread."""

from importlib import import_module

from robot.core.errors import RobotError, require_extra
from robot.core.events import Events, Part
from robot.core.secrets import secret
from robot.core.services import Services
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.mind.mind import Mind
from robot.slack.threads import Threads


async def serve(settings: Settings, mind: Mind, services: Services, events: Events) -> None:
    """Until cancelled. It returns at once unless `[slack] users` lists someone."""
    if not settings.slack.users:
        return
    try:
        require_extra("slack_bolt", "slack")
        bot_token = _token("SLACK_BOT_TOKEN", "xoxb-")
        app_token = _token("SLACK_APP_TOKEN", "xapp-")
        # Bolt and aiohttp take longer to import than the event loop can spare.
        module = await in_thread(import_module, "robot.slack.connection")
        await module.Connection(
            settings, Threads(mind, services), events, bot_token, app_token
        ).run()
    except RobotError as error:
        events.fail(Part.SLACK, f"Slack is off. {error}")


def _token(name: str, prefix: str) -> str:
    if not (token := secret(name)).startswith(prefix):
        raise RobotError(f"Put {name}, the token that starts with {prefix}, in .env, and restart.")
    return token
