"""A robot that starts from its settings file, and an owner at its Settings and Health."""

import atexit
import socket
from contextlib import asynccontextmanager

from robot.core.folders import user_settings_file
from robot.core.settings.load import load, settings_files
from robot.core.settings.web import Web
from tests.support.site import site


def dead_address():
    """Where nothing answers, nor can for as long as the tests run."""
    held = socket.socket()
    held.bind(("127.0.0.1", 0))
    atexit.register(held.close)
    return f"http://127.0.0.1:{held.getsockname()[1]}"


def saved():
    """What the next start would read."""
    return load(settings_files())


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


class Owner:
    def __init__(self, robot):
        self.robot, self.url = robot, robot.url

    async def ask(self, route, body=None):
        return (await self.robot.post(f"admin/{route}", body or {})).raise_for_status().json()

    async def refusal(self, route, body=None):
        response = await self.robot.post(f"admin/{route}", body or {})
        assert response.is_client_error
        return response.json()["error"]

    async def fields(self):
        groups = (await self.ask("form"))["groups"]
        return {field["name"]: field for group in groups for field in group["fields"]}

    async def save(self, values=(), keys=(), form=None):
        """From `form`, or else from a fresh one. Returns the reason for each refusal."""
        values, keys, form = dict(values), dict(keys), form or await self.fields()
        was = {name: form.get(name, {}).get("value", "") for name in values | keys}
        changes = {name: {"was": old, "to": values.get(name, old)} for name, old in was.items()}
        answer = await self.ask("save", {"changes": changes, "keys": keys})
        return {name: refusal["reason"] for name, refusal in answer.get("refused", {}).items()}


@asynccontextmanager
async def owner(toml="", clock=None):
    if toml:
        write(user_settings_file(), toml)
    settings = saved().model_copy(update={"web": Web(port=0)})
    async with site(clock=clock, settings=settings) as robot:
        yield Owner(robot)
