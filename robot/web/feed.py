"""What an open page is told. It gets what has changed since its last message, and no backlog."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from robot.body import Body
from robot.core.answers import Json
from robot.core.events import CameraUsed, Part, TurnFinished
from robot.core.secrets import redact
from robot.core.threads import in_thread
from robot.language.findings import translated_whole
from robot.mind.turn import Route
from robot.web.limits import too_many
from robot.web.messages import encode
from robot.web.site import Site
from robot.web.transcript import ShownLines

FRAME_S = 1 / 15  # the page eases between frames
HIDDEN_FRAME_S = 1  # a tab in the background shows only its title
CHECK_MODEL_S = 15  # while it is out of reach
READ_FILES_S = 1  # another process may change a store
HEARTBEAT_S = 5  # a browser cannot see pings, and needs to notice a pulled plug
MAX_PAGES = 16
RESTORED_TURNS = 20
SILENT_DBFS = -60
LEVEL_STEP_DB = 5
SUBPROTOCOL = "robot"


class Feed:
    def __init__(self, site: Site) -> None:
        self._conversation = site.conversation
        self._site = site
        self._body: Body = site.services()[Body]
        self._journal = site.conversation.dialogue.journal
        self._transcript = ShownLines()
        self._panels: Json = {}
        self._camera_used = False
        self._erasures: int | None = None
        self._reading = asyncio.Lock()
        self._pages = 0

    async def run(self) -> None:
        with self._site.events.subscribe() as events:
            while True:
                match event := await events.get():
                    case CameraUsed(active):
                        self._camera_used = active
                    case TurnFinished(private=True):
                        await self._drop_turn(event)
                    case _:
                        self._transcript.note(event)

    async def refresh(self) -> None:
        """Read the panels; and if anything was forgotten, show only what the memory still holds."""
        async with self._reading:
            erasures, self._panels = await in_thread(self._read_files)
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
                work = self._send_changes(page), self._keep_fresh(), self._check_the_model()
                running = list(map(tasks.create_task, work))
                await page.receive()  # a page says nothing but goodbye
                for task in running:
                    task.cancel()
        finally:
            self._pages -= 1

    async def _send_changes(self, page: WebSocket) -> None:
        sent: Json = {}
        last_line, sent_at = 0, 0.0
        frame_s = HIDDEN_FRAME_S if "hidden" in page.query_params else FRAME_S
        with suppress(WebSocketDisconnect):
            while True:
                view = self._view()
                changes = {key: value for key, value in view.items() if value != sent.get(key)}
                if lines := self._transcript.after(last_line):
                    changes["lines"], last_line = lines, lines[-1]["number"]
                now = self._site.clock.monotonic()
                if changes or now - sent_at >= HEARTBEAT_S:
                    await page.send_text(encode(changes).decode())
                    sent_at = now
                sent = view
                await asyncio.sleep(frame_s)

    def _view(self) -> Json:
        talk, faults = self._conversation.talk, self._site.events.faults.copy()
        language = self._site.settings.language
        level = round(max(self._site.events.microphone_dbfs - SILENT_DBFS, 0) / LEVEL_STEP_DB)
        return {
            "status": {"state": self._conversation.state, "muted": talk.muted},
            "waiting": self._conversation.reception.tickets.waiting,
            "model": self._model_view(),
            "faults": {part: translated_whole(text, language) for part, text in faults.items()},
            "body": self._body.snapshot(),
            "level": 0 if talk.muted or Part.MICROPHONE in faults else level,
            "seeing": self._camera_used,
            **self._panels,
            "edition": self._transcript.edition,
        }

    def _model_view(self) -> Json:
        if not (model := self._site.model):
            return {"state": "none"}
        if trouble := model.trouble:
            locale = self._conversation.dialogue.locale
            cure = locale.say(f"model.{trouble.cause}", detail=trouble.detail)
            return {"state": "failing", "cure": redact(cure)}
        return {"state": "connected" if model.is_tried else "checking"}

    async def _check_the_model(self) -> None:
        """Once for each page that opens, and then only while it fails."""
        if model := self._site.model:
            await model.check()
            while True:
                await asyncio.sleep(CHECK_MODEL_S)
                if model.trouble:
                    await model.check()

    async def _keep_fresh(self) -> None:
        while True:
            await asyncio.sleep(READ_FILES_S)
            await self.refresh()

    def _read_files(self) -> tuple[int, Json]:
        services, panels = self._site.services(), self._site.panels.items()
        views = {name: panel.view(services) for name, panel in panels if panel.view}
        return self._count_erasures(), views | {"download": self._download_view()}

    def _download_view(self) -> Json:
        """Empty unless a model is on its way."""
        for model in self._site.downloads():
            sizes = {"done": model.done_mb, "total": model.total_mb}
            return {"name": model.name, "deaf": not self._conversation.ear, **sizes}
        return {}

    def _count_erasures(self) -> int:
        return self._journal.erasures() if self._journal else 0

    async def _drop_turn(self, turn: TurnFinished) -> None:
        """A request to forget names the very thing, and so may a model's answer to it."""
        async with self._reading:
            await self._restart_transcript(await in_thread(self._count_erasures))
            asks = self._conversation.dialogue.question(self._site.clock.now())
            results = [call.result for call in turn.calls if isinstance(call.result, dict)]
            unquoted = [result["unquoted"] for result in results if "unquoted" in result]
            if unquoted and not asks:
                self._transcript.add_text("reply", " ".join(unquoted))
            elif asks or turn.route == Route.COMMAND:
                self._transcript.add_text("reply", turn.reply)
            else:
                self._transcript.add_text(
                    "note", self._conversation.dialogue.locale.data("page")["not_kept"]
                )

    async def _restart_transcript(self, erasures: int) -> None:
        await self._conversation.dialogue.written_down()
        journal = self._journal
        self._transcript.restart(await in_thread(journal.recent, RESTORED_TURNS) if journal else [])
        self._erasures = erasures
