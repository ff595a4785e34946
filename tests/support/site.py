"""The robot with no sound device, serving its page on loopback."""

import asyncio
import json
import logging
import re
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from logging.handlers import BufferingHandler

import httpx2
from websockets.asyncio.client import connect

from robot import web
from robot.admin.page.routes import make_app
from robot.app.running import Running
from robot.core.clocks import SystemClock
from robot.core.settings import Settings
from robot.voice import Vocaliser
from tests.support.robot import Inspected
from tests.support.waiting import until

TOKEN = "0123456789abcdef-token"


class Site(Inspected):
    chosen = None  # as by --config
    downloads = ()  # not the real cache's, which another test may be filling

    def talk_through(self, vocaliser):
        """Asked to restart, it only counts that in `restarts`."""
        self.conversation, self.restarts = self.conversation_through(vocaliser), []
        self.running = Running(self, self.conversation, vocaliser, lambda: self.restarts.append(1))
        self.start(self.conversation.run())
        self.start(self.running.time_turns())

    def serve(self):
        site = self.site(self.conversation)
        site = replace(site, admin=lambda: make_app(self.running, self.chosen))
        site = replace(site, downloads=lambda: self.downloads)
        self.serving = asyncio.create_task(web.serve(site))

    async def stop_serving(self):
        self.serving.cancel()
        await asyncio.wait([self.serving])

    async def served(self):
        """Wait for the address to be printed, and use it from then on."""
        await until(lambda: self.log.buffer)
        self.url, port = re.search(r"http://\S+:(\d+)/", self.log.buffer.pop().getMessage()).group(
            0, 1
        )
        self.port = int(port)

    async def post(self, route, body=None, **options):
        return await self.http.post(f"{self.url}api/{route}", json=body, **options)

    async def get(self, path="", **options):
        return await self.http.get(self.url + path, **options)

    async def ask(self, text):
        return (await self.post("ask", {"text": text})).raise_for_status().json()

    def socket(self, host="127.0.0.1", **options):
        """`host` changes only the header. The connection always goes to this robot."""
        uri = f"ws://{host}:{self.port}/api/page/feed"
        return connect(uri, host="127.0.0.1", port=self.port, proxy=None, **options)

    @asynccontextmanager
    async def watch(self):
        async with self.socket(max_size=None) as socket:
            yield Watcher(socket)


class Watcher:
    """Adds up the feed's changes, as the page does."""

    def __init__(self, socket):
        self.socket = socket
        self.view = {}

    async def sees(self, condition):
        async with asyncio.timeout(30):
            while not (self.view and condition(self.view)):
                changes = json.loads(await self.socket.recv())
                earlier = [] if "edition" in changes else self.view["lines"]
                self.view |= changes | {"lines": earlier + changes.get("lines", [])}
        return self.view


@asynccontextmanager
async def site(llm=None, clock=None, *, wait=True, settings=None, **tables):
    """`llm` is a running ScriptedLLM. Unless `wait`, the page may not be up."""
    tables = {"web": {"port": 0}, "llm": {"base_url": llm.base_url} if llm else {}} | tables
    settings = settings or Settings.model_validate(tables)
    async with (
        Site(settings, clock or SystemClock(), simulated=True) as robot,
        httpx2.AsyncClient(trust_env=False, timeout=60) as robot.http,
    ):
        log, robot.log = logging.getLogger("robot.web.server"), BufferingHandler(100)
        log.setLevel(logging.INFO)
        log.addHandler(robot.log)
        with closing(Vocaliser(settings, None, robot.volume, robot.events)) as vocaliser:
            robot.talk_through(vocaliser)
            robot.serve()
            try:
                if wait:
                    await robot.served()
                yield robot
            finally:
                log.removeHandler(robot.log)
                await robot.stop_serving()
                robot.conversation.reset()
