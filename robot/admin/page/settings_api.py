"""The routes behind Settings."""

import asyncio
import logging
from typing import Annotated, Literal
from uuid import uuid4

from pydantic import Field, StringConstraints
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import Response

from robot.admin.extras import japanese_command, lacks_japanese
from robot.admin.interview import model_names
from robot.admin.page import devices
from robot.admin.page.files import SettingsFiles
from robot.admin.page.form import MAX_CHARS, form
from robot.admin.page.next_start import check_next_start, would_not_start
from robot.admin.page.saving import Edit, Saving, is_a_key, pasted_key
from robot.admin.server_keys import keyed_servers
from robot.app.running import Running
from robot.core.errors import RobotError, UsageError
from robot.core.server_key import OPENAI_URL, model_address, stored_key
from robot.core.settings.mind import Llm
from robot.core.threads import in_thread
from robot.mind.model.failures import Cause, ModelError
from robot.mind.model.server import Server
from robot.web.limits import Line
from robot.web.messages import Fields, answer, read

log = logging.getLogger(__name__)

MAX_MODELS = 200

Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_CHARS)]


class Loudness(Fields):
    percent: Annotated[int, Field(ge=0, le=100)]


class Device(Fields):
    side: Literal["microphone", "speaker"]
    name: Short


class ModelServer(Fields):
    url: Short
    key: str = ""  # empty for the one that is stored for it


class SettingsApi:
    def __init__(self, running: Running, files: SettingsFiles) -> None:
        self._running, self._robot, self._files = running, running.robot, files
        self._words = running.robot.locale.data("settings")
        self._life = uuid4().hex
        self._writing = asyncio.Lock()
        self._sound, self._asking = Line(), Line()

    async def life(self, request: Request) -> Response:
        """It differs after a restart."""
        return answer({"life": self._life})

    async def form(self, request: Request) -> Response:
        groups = await in_thread(form, self._files, self._robot.locale)
        command = japanese_command() if lacks_japanese(self._robot.settings) else ""
        return answer({"groups": groups, "volume": self._robot.volume.percent, "command": command})

    async def save(self, request: Request) -> Response:
        edit = await read(request, Edit)
        async with self._writing:
            saving = await in_thread(Saving, edit, self._files, self._robot)
            await in_thread(saving.save)
        if saving.refused:
            return answer({"refused": saving.refused})
        log.info("The page has changed %s.", ", ".join(edit.changes) or "nothing")
        return self._restarting()

    async def restart(self, request: Request) -> Response:
        try:
            await in_thread(lambda: check_next_start(self._files.load(), self._robot))
        except UsageError as error:
            raise RobotError(would_not_start(error, self._robot.locale)) from None
        return self._restarting()

    async def volume(self, request: Request) -> Response:
        percent = (await read(request, Loudness)).percent
        async with self._writing:
            return answer({"percent": await in_thread(self._robot.volume.set, percent)})

    async def devices(self, request: Request) -> Response:
        async with self._sound.turn():
            found = await in_thread(devices.listed)
        return answer({side: list(names) for side, names in found.items()})

    async def try_device(self, request: Request) -> Response:
        device = await read(request, Device)
        attempt = devices.try_speaker if device.side == "speaker" else devices.try_microphone
        async with self._sound.turn():
            verdict = await attempt(device.name, self._running)
        return answer({"works": verdict in ("heard", "played"), "said": self._say(verdict)})

    async def try_model(self, request: Request) -> Response:
        """Lists a server's models, which costs nothing."""
        server = await in_thread(self._server, await read(request, ModelServer))
        async with self._asking.turn():
            try:
                names = await in_thread(lambda: asyncio.run(model_names(server)))
            except ModelError as error:
                causes = {Cause.BAD_KEY: "bad_key", Cause.NO_NETWORK: "unreachable"}
                raise RobotError(self._say(causes.get(error.cause, "not_a_server"))) from None
        models = [str(name)[:MAX_CHARS] for name in names[:MAX_MODELS]]
        verdict = ("no_models", "one_model", "models")[min(len(models), 2)]
        return answer({"works": bool(models), "said": self._say(verdict), "models": models})

    def _server(self, given: ModelServer) -> Server:
        in_use = keyed_servers(self._files.load())["llm.base_url"]
        try:
            url = model_address(Llm(base_url=given.url)) or OPENAI_URL
        except ValueError:
            raise RobotError(self._words["tables"]["llm"]["base_url"]["wrong"]) from None
        if not is_a_key(key := pasted_key(given.key, in_use.key_name)):
            raise RobotError(self._words["refusals"]["not_a_key"])
        key = key or stored_key(in_use.key_name, url, in_use.url)
        if url == OPENAI_URL and not key:
            raise RobotError(self._say("nothing_to_try"))
        return Server(url, key)

    def _say(self, verdict: str) -> str:
        return str(self._words["verdicts"][verdict])

    def _restarting(self) -> Response:
        async def restart() -> None:
            async with self._writing:
                self._running.restart()

        response = answer({"life": self._life})
        response.background = BackgroundTask(restart)
        return response
