"""What an open page is told. It gets what has changed since its last message, and no backlog."""

import asyncio
import math
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from robot.body import Body
from robot.conversation.runner import Conversation
from robot.core.answers import Json
from robot.core.events import CameraUsed, MicrophoneLevel, Part, TurnFinished
from robot.core.secrets import redact
from robot.core.threads import in_thread
from robot.locales.wording import say_day, say_time
from robot.memory import Store
from robot.mind.mind import Mind
from robot.mind.turn import Route
from robot.timers import Entry, Schedule
from robot.web.limits import too_many
from robot.web.messages import encode
from robot.web.transcript import Transcript

FRAME_S = 1 / 15  # the page eases between frames
READ_FILES_S = 1  # another process may set a timer, or forget
HEARTBEAT_S = 5  # a browser cannot see pings, and needs to notice a pulled plug
MAX_PAGES = 16
RESTORED_TURNS = 20
SILENT_DBFS = -60
LEVEL_STEP_DB = 5
SUBPROTOCOL = "robot"


class Feed:
    def __init__(self, conversation: Conversation, mind: Mind) -> None:
        self._conversation = conversation
        self._mind = mind
        self._body: Body = mind.services[Body]
        self._store: Store = mind.services[Store]
        self._transcript = Transcript()
        self._timers: list[Json] = []
        self._level = 0
        self._camera_used = False
        self._erasures: int | None = None
        self._reading = asyncio.Lock()
        self._pages = 0

    async def run(self) -> None:
        with self._mind.events.subscribe() as events:
            while True:
                match event := await events.get():
                    case MicrophoneLevel(dbfs):
                        self._level = round(max(dbfs - SILENT_DBFS, 0) / LEVEL_STEP_DB)
                    case CameraUsed(active):
                        self._camera_used = active
                    case TurnFinished(private=True):
                        await self._drop_turn(event)
                    case _:
                        self._transcript.note(event)

    async def refresh(self) -> None:
        """Read the timers; and if anything was forgotten, show only what the memory still holds."""
        async with self._reading:
            erasures, entries = await in_thread(self._read_files)
            self._timers = [self._timer(entry) for entry in entries]
            if erasures != self._erasures:
                await self._restart_transcript(erasures)

    async def show(self, page: WebSocket) -> None:
        if self._pages >= MAX_PAGES:
            raise too_many(f"{MAX_PAGES} pages are open.")
        self._pages += 1
        try:
            await self.refresh()
            await page.accept(SUBPROTOCOL if SUBPROTOCOL in page.scope["subprotocols"] else None)
            async with asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(self._send_changes(page))
                polling = tasks.create_task(self._keep_fresh())
                await page.receive()  # a page says nothing but goodbye
                sending.cancel()
                polling.cancel()
        finally:
            self._pages -= 1

    async def _send_changes(self, page: WebSocket) -> None:
        sent: Json = {}
        last_line, sent_at = 0, 0.0
        with suppress(WebSocketDisconnect):
            while True:
                view = self._view()
                changes = {key: value for key, value in view.items() if value != sent.get(key)}
                if lines := self._transcript.after(last_line):
                    changes["lines"], last_line = lines, lines[-1]["number"]
                now = self._mind.clock.monotonic()
                if changes or now - sent_at >= HEARTBEAT_S:
                    await page.send_text(encode(changes).decode())
                    sent_at = now
                sent = view
                await asyncio.sleep(FRAME_S)

    def _view(self) -> Json:
        talk, faults = self._conversation.talk, self._mind.events.faults.copy()
        return {
            "status": {"state": talk.shown, "muted": talk.muted},
            "faults": {part: redact(message) for part, message in faults.items()},
            "body": self._body.snapshot(),
            "level": 0 if talk.muted or Part.MICROPHONE in faults else self._level,
            "camera": self._camera_used,
            "timers": self._timers,
            "edition": self._transcript.edition,
        }

    async def _keep_fresh(self) -> None:
        while True:
            await asyncio.sleep(READ_FILES_S)
            await self.refresh()

    def _read_files(self) -> tuple[int, list[Entry]]:
        return self._store.erasures(), self._mind.services[Schedule].entries()

    async def _drop_turn(self, turn: TurnFinished) -> None:
        """A request to forget names the very thing, and so may a model's answer to it."""
        async with self._reading:
            await self._restart_transcript(await in_thread(self._store.erasures))
            asks = self._conversation.dialogue.question(self._mind.clock.now())
            results = [call.result for call in turn.calls if isinstance(call.result, dict)]
            unquoted = [result["unquoted"] for result in results if "unquoted" in result]
            if unquoted and not asks:
                self._transcript.add_text("reply", " ".join(unquoted))
            elif asks or turn.route == Route.COMMAND:
                self._transcript.add_text("reply", turn.reply)
            else:
                self._transcript.add_text("note", self._mind.locale.data("page")["not_kept"])

    async def _restart_transcript(self, erasures: int) -> None:
        await self._mind.stored()
        self._transcript.restart(await in_thread(self._store.recent, RESTORED_TURNS))
        self._erasures = erasures

    def _timer(self, entry: Entry) -> Json:
        locale = self._mind.locale
        today = self._mind.clock.now().astimezone(entry.due.tzinfo).date()
        shown = {"id": entry.id, "kind": entry.kind, "label": entry.label}
        if entry.length_s:
            return shown | {"left_s": max(math.ceil(entry.left_s), 0), "length_s": entry.length_s}
        day, time = say_day(locale, entry.due.date(), today), say_time(locale, entry.due)
        return shown | {"day": day, "time": time, "repeats": bool(entry.repeat)}
