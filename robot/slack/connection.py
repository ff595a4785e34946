"""Bolt in Socket Mode: events in, replies out, and the connection kept up."""

import asyncio
import logging
from datetime import tzinfo
from zoneinfo import ZoneInfo

from aiohttp import ClientError
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry.builtin_async_handlers import AsyncRateLimitErrorRetryHandler
from slack_sdk.web.async_client import AsyncWebClient

from robot.core.answers import Json
from robot.core.errors import RobotError
from robot.core.events import Events, Part
from robot.core.settings import Settings
from robot.slack.messages import Inbox, Message, as_slack_text
from robot.slack.threads import Threads

TIMEOUT_S = 15
CHECK_EVERY_S = 10
LONGEST_REST_S = 60

_FAILURES = (SlackApiError, ClientError, OSError)
_BAD_TOKEN = (
    "invalid_auth",
    "account_inactive",
    "token_revoked",
    "token_expired",
    "missing_scope",
    "not_allowed_token_type",
)

log = logging.getLogger(__name__)

# The libraries log whole messages, and a traceback for every retry. Faults are reported here.
_silent = logging.getLogger(f"{__name__}.libraries")
_silent.setLevel(logging.CRITICAL)


class Connection:
    def __init__(
        self, settings: Settings, threads: Threads, events: Events, bot_token: str, app_token: str
    ) -> None:
        self._events = events
        self._app_token = app_token
        self._home_zone = settings.zone
        self._inbox = Inbox(settings.slack.users)
        self._threads = threads
        self._answering: set[asyncio.Task[None]] = set()
        self._failures = 0
        self._client = AsyncWebClient(
            bot_token,
            settings.slack.api_url,
            TIMEOUT_S,
            logger=_silent,
            # Not the default handler, which could post twice after a broken connection.
            retry_handlers=[AsyncRateLimitErrorRetryHandler(max_retry_count=3)],
        )

    async def run(self) -> None:
        """Until cancelled. Raises RobotError for a refused token."""
        try:
            while True:
                try:
                    await self._stay_connected()
                except Exception as error:  # the SDK raises TypeError for a garbled answer
                    self._report(_reason(error))
                await asyncio.sleep(min(2**self._failures, LONGEST_REST_S))
                self._failures += 1
        finally:
            for task in self._answering:
                task.cancel()

    async def _stay_connected(self) -> None:
        """Bolt follows Slack's routine changes of address. This returns after any longer gap."""
        socket = AsyncSocketModeHandler(await self._sign_in(), self._app_token, _silent).client
        try:
            # Asked for here, since `connect` would hide a refusal and try again for ever.
            socket.wss_uri = await socket.issue_new_wss_url()
            async with asyncio.timeout(TIMEOUT_S):
                await socket.connect()  # type: ignore[no-untyped-call]
            self._failures = 0
            self._events.recover(Part.SLACK)
            while await socket.is_connected():
                await asyncio.sleep(CHECK_EVERY_S)
        finally:
            await socket.close()  # type: ignore[no-untyped-call]

    async def _sign_in(self) -> AsyncApp:
        identity = AuthorizeResult.from_auth_test_response(
            bot_token=self._client.token, auth_test_response=await self._client.auth_test()
        )

        # Left to itself, Bolt checks again at the first message and drops it if that fails, or
        # turns to OAuth if the environment has SLACK_CLIENT_ID.
        async def authorize() -> AuthorizeResult:
            return identity

        # Bolt gives its logger's level to the logger that has the app's name.
        app = AsyncApp(name=_silent.name, client=self._client, logger=_silent, authorize=authorize)
        for kind in ("app_mention", "message"):
            app.event(kind)(self._on_event)
        return app

    def _report(self, reason: str) -> None:
        if reason in _BAD_TOKEN:
            raise RobotError(
                f"A token was refused ({reason}). Copy SLACK_BOT_TOKEN, and SLACK_APP_TOKEN with "
                "the scope connections:write, again, and restart."
            )
        message = f"Cannot reach Slack ({reason}). Check the network; the robot keeps trying."
        self._events.fail(Part.SLACK, message)

    async def _on_event(self, event: Json, context: Json) -> None:
        if message := self._inbox.accept(event, context["bot_user_id"]):
            task = asyncio.create_task(self._answer(message))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)

    async def _answer(self, message: Message) -> None:
        thread = self._threads.of(message)
        async with thread.lock:  # taken before any wait, so that messages keep their order
            if reply := await thread.answer(message, await self._zone_of(message.user)):
                await self._post(message, reply)

    async def _zone_of(self, user: str) -> tzinfo:
        try:
            return ZoneInfo((await self._client.users_info(user=user))["user"]["tz"])
        except (*_FAILURES, KeyError, TypeError, ValueError) as error:
            log.warning(
                "Slack gave no time zone for %s (%s), so the robot's own is used. "
                "Check that the app has the scope users:read.",
                user,
                _reason(error),
            )
            return self._home_zone

    async def _post(self, message: Message, reply: str) -> None:
        try:
            await self._client.chat_postMessage(
                channel=message.channel,
                thread_ts=message.thread,
                text=as_slack_text(reply),
                link_names=False,  # so that "@channel" stays a word
                parse="none",
                mrkdwn=False,
                unfurl_links=False,  # or Slack would fetch any address that a model wrote
                unfurl_media=False,
            )
        except _FAILURES as error:
            log.warning(
                "Cannot reply in Slack (%s). Check that the app is in that channel, with the "
                "scope chat:write.",
                _reason(error),
            )


def _reason(error: Exception) -> str:
    """Slack's own code, or the kind of failure. The full text could hold a message."""
    data = getattr(error.response, "data", None) if isinstance(error, SlackApiError) else None
    code = data.get("error") if isinstance(data, dict) else None
    return str(code or type(error).__name__)
