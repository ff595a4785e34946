"""The recipes of docs/home.md, by which the home speaks through the robot."""

import asyncio
import re
import socket
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
import pytest

from robot import web
from robot.core.threads import in_thread
from tests.support.desk import desk
from tests.support.home_assistant import REAL_PYTHON, real_home
from tests.support.site import TOKEN
from tests.support.waiting import until

MANUAL = Path(__file__).parents[3] / "docs/home.md"


@pytest.fixture
def port(monkeypatch):
    monkeypatch.setenv("WEB_TOKEN", TOKEN)
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@asynccontextmanager
async def serving(port):
    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    async with desk(web={"port": port}) as at:
        at.robot.start(web.serve(at.robot.site(at.conversation)))
        await until(is_up)
        yield at


async def hear(at, sentence):
    """The request comes in real time, and is then said in virtual time."""
    async with asyncio.timeout(30):
        while sentence not in at.announced:
            await at.conversation.look()
            await asyncio.sleep(0.01)
    await at.wait(3)
    assert sentence in at.synthesised


@pytest.mark.parametrize(
    ("words", "yes"), [("Yes, please.", True), ("いいえ", False), ("In an hour.", None)]
)
async def test_a_script_gets_the_spoken_answer(port, words, yes):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    async with serving(port) as at, httpx2.AsyncClient(trust_env=False, timeout=60) as http:
        url, question = f"http://127.0.0.1:{port}/api/question", {"text": "Shall I?"}
        asking = asyncio.create_task(http.post(url, json=question, headers=headers))
        await hear(at, "Shall I?")
        await at.speak(words)
        await at.wait(3)
        assert (await asking).json() == {"answer": words, "yes": yes}


@pytest.mark.skipif(not REAL_PYTHON, reason="set HOME_ASSISTANT_PYTHON: see docs/home.md")
async def test_the_real_home_announces_and_asks(port):
    recipe = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(), re.S)[1]
    recipe = recipe.replace("robot.local:8765", f"127.0.0.1:{port}")
    with real_home(recipe.replace("!secret robot_token", f"Bearer {TOKEN}")) as home:

        async def flip(name):
            await in_thread(home.api.call, "input_boolean.turn_on", {"entity_id": name})

        async with serving(port) as at:
            await flip("input_boolean.washing_done")
            await hear(at, "The washing is done.")
            await flip("input_boolean.dryer_loaded")
            await hear(at, "Shall I start the dryer?")
            assert "input_boolean.dryer" not in home.changes()
            await at.speak("Yes, please.")
            await at.wait(3)
            await until(lambda: "input_boolean.dryer" in home.changes())
