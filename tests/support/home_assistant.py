"""Home Assistant on loopback: the real one, or a stand-in that replays its recorded answers.

To record again: HOME_ASSISTANT_PYTHON=... python -m tests.support.home_assistant
"""

import asyncio
import json
import os
import socket
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx2
import uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute

from robot.skills.home.api import Api

FOLDER = Path(__file__).parents[1] / "skills/home"
RECORDED = FOLDER / "recorded.json"
REAL_PYTHON = os.environ.get("HOME_ASSISTANT_PYTHON")

AT_REST = {
    "light.turn_off": {"entity_id": "all"},
    "input_boolean.turn_off": {"entity_id": "all"},
    "lock.lock": {"entity_id": "all"},
    "cover.close_cover": {"entity_id": "all"},
    "alarm_control_panel.alarm_arm_away": {"entity_id": "all"},
    "climate.set_temperature": {"entity_id": "all", "temperature": 20},
}
STATE_AFTER = {
    **{"turn_on": "on", "turn_off": "off", "lock": "locked", "unlock": "unlocked"},
    **{"open_cover": "open", "set_cover_position": "open", "close_cover": "closed"},
    **{"alarm_disarm": "disarmed", "alarm_arm_away": "armed_away"},
}
SETS_OFF = {  # as real_home.py has them
    "scene.movie": ("turn_on", "light.desk", {"brightness_pct": 10}),
    "script.reading": ("turn_on", "light.desk", {}),
    **dict.fromkeys(
        ("scene.welcome", "script.guests", "script.delivery"), ("unlock", "lock.front", {})
    ),
}


class Home:
    def levels(self):
        """Each device's state or, where it has one, its brightness or target."""

        def level(state, attributes, **_):
            brightness = round((attributes.get("brightness") or 0) / 2.55)
            return brightness or attributes.get("temperature") or state

        lasting = (each for each in self.states() if each["entity_id"] not in SETS_OFF)
        return {each["entity_id"]: level(**each) for each in lasting}

    def changes(self):
        return {key: now for key, now in self.levels().items() if now != self.at_rest[key]}


class RealHome(Home):
    def __init__(self, url, token):
        self.url, self.token, self.api = url, token, Api(url, token)
        self.states = self.api.states
        self.at_rest = self.levels()

    def reset(self):
        for service, data in AT_REST.items():
            self.api.call(service, data)


@contextmanager
def real_home(configuration=""):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "configuration.yaml").write_text(configuration)
        command = [REAL_PYTHON, "-I", FOLDER / "real_home.py", folder, str(port)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                token = process.stdout.readline().strip()
                assert token, "Home Assistant did not start"
                yield RealHome(f"http://127.0.0.1:{port}", token)
            finally:
                process.kill()


class StandIn(Home):
    token = "a-plain-users-token"

    def __init__(self):
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        routes = [
            WebSocketRoute("/api/websocket", self._talk),
            Route("/api/mcp/assist", self._pass_on, methods=["GET", "POST", "DELETE"]),
            Route("/api/{path:path}", self._answer, methods=["GET", "POST"]),
        ]
        config = uvicorn.Config(Starlette(routes=routes), log_config=None, lifespan="off")
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],))
        self.reset()
        self.at_rest = self.levels()

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *error):
        self.reset()
        self._server.should_exit = True
        self._thread.join()

    def reset(self):
        self.answers = json.loads(RECORDED.read_text())
        self.requests = []  # each a path and a body
        self.failing = {}  # the start of a path, and its status
        self.hanging = False

    def states(self):
        return self.answers["states"]

    @property
    def calls(self):
        return [request for request in self.requests if request[0].startswith("services")]

    async def _answer(self, request):
        path, body = request.path_params["path"], json.loads(await request.body() or "null")
        self.requests.append((path, body))
        while self.hanging:
            await asyncio.sleep(0.01)
        if request.headers["Authorization"] != f"Bearer {self.token}":
            return Response("401: Unauthorized", 401)
        for start, status in self.failing.items():
            if path.startswith(start):
                return Response("<html>", status)
        if not path.startswith("services"):
            return JSONResponse(self.answers[path])
        for entity_id in body["entity_id"]:
            self._act(*SETS_OFF.get(entity_id, (path.split("/")[-1], entity_id, body)))
        return JSONResponse([])

    async def _pass_on(self, request):
        """To the test's own MCP server, at `mcp_url`."""
        headers = {name: value for name, value in request.headers.items() if name != "host"}
        if request.method == "GET":  # which would be an endless stream
            return Response(status_code=405)
        async with httpx2.AsyncClient(trust_env=False, verify=False) as http:
            body = await request.body()
            reply = await http.request(request.method, self.mcp_url, content=body, headers=headers)
        return Response(reply.content, reply.status_code, dict(reply.headers))

    def _act(self, service, entity_id, data):
        [entity] = (each for each in self.states() if each["entity_id"] == entity_id)
        entity["state"] = STATE_AFTER.get(service, entity["state"])
        if entity_id.startswith("light."):
            percent = data.get("brightness_pct", 100) * (service == "turn_on")
            entity["state"] = "on" if percent else "off"
            entity["attributes"]["brightness"] = round(percent * 2.55) or None
        if "temperature" in data:
            entity["attributes"]["temperature"] = data["temperature"]

    async def _talk(self, websocket):
        await websocket.accept()
        await websocket.send_json({"type": "auth_required"})
        accepted = (await websocket.receive_json())["access_token"] == self.token
        await websocket.send_json({"type": "auth_ok" if accepted else "auth_invalid"})
        async for message in websocket.iter_json():
            result = self.answers.get(message.get("item_id", message["type"]))
            success = result is not None
            reply = {"id": message["id"], "type": "result", "success": success}
            await websocket.send_json(reply | ({"result": result} if success else {}))


def record(home):
    asking = {"name": "HassGetState", "assistant": "conversation"}
    headers = {"Authorization": f"Bearer {home.token}"}
    exposed = httpx2.post(
        f"{home.url}/api/intent/handle", json=asking, headers=headers, trust_env=False
    )
    answers = {"intent/handle": exposed.json(), "states": home.states()}
    ids = [each["entity_id"] for each in answers["states"]]
    with home.api.socket() as command:
        entries = "config/entity_registry/get_entries"
        answers[entries] = command(entries, entity_ids=ids)
        for kind in (f"config/{name}_registry/list" for name in ("device", "area", "floor")):
            answers[kind] = command(kind)
        for script in (each for each in ids if each.startswith("script.")):
            answers[script] = command("search/related", item_type="script", item_id=script)
    lines = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in answers.items())
    RECORDED.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    with real_home() as running:
        record(running)
