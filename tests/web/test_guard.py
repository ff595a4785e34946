"""No stranger gets in. Foreign names appear only in headers, on requests to our own server."""

import asyncio
import socket
from functools import partial

import pytest
from websockets.exceptions import InvalidStatus

from robot.core.errors import RobotError
from robot.core.events import Part
from robot.core.settings import Settings
from robot.web import guard, server
from tests.support.site import TOKEN, site

BEARER = {"Authorization": f"Bearer {TOKEN}"}
POSTS = ["say", "ask", "look"] + [
    f"page/{name}"
    for name in (
        "hello",
        "wake",
        "mute",
        "undo",
        "memory/search",
        "memory/forget_item",
        "timers/cancel_timers",
        "camera/picture",
    )
]


async def handshake(robot, **options):
    try:
        async with robot.socket(**options) as feed:
            assert "status" in await feed.recv()
            return 101
    except InvalidStatus as refused:
        return refused.response.status_code


async def look(robot, **headers):
    """The status of a request to turn, after checking that the head agrees with it."""
    robot.body.head.look(0, 0)
    response = await robot.post("look", {"pan": 30}, headers=headers)
    assert robot.body.head.pose.pan == (30 if response.is_success else 0)
    return response.status_code


def test_by_default_only_this_computer_is_served():
    assert Settings().web.host == "127.0.0.1"


async def test_its_own_names_are_let_in_at_any_port_that_a_tunnel_may_use(robot):
    for host in (f"127.0.0.1:{robot.port}", "LocalHost:9000", "[::1]:9000", "localhost"):
        assert await look(robot, Host=host, Origin=f"http://{host}") == 200
    assert await handshake(robot, origin=robot.url.rstrip("/")) == 101
    assert await look(robot, Host="localhost:8443", Origin="https://localhost:8443") == 200


async def test_a_foreign_host_is_refused(robot):
    for host in ("other.test", "localhost.other.test", "127.0.0.1.other.test", "192.0.2.1"):
        assert await look(robot, Host=f"{host}:{robot.port}") == 403
        assert (await robot.get(headers={"Host": host})).status_code == 403
        assert await handshake(robot, host=host) == 403
    for malformed in ("", "localhost@other.test", "localhost:80:80"):
        assert await look(robot, Host=malformed) == 403


async def test_a_foreign_origin_is_refused(robot):
    ours = robot.url.rstrip("/")
    for origin in ("http://other.test", "null", "http://127.0.0.1:1", f"{ours}.other.test"):
        assert await look(robot, Origin=origin) == 403
        assert await handshake(robot, origin=origin) == 403


async def test_another_site_may_link_to_the_page_but_not_to_the_api(robot):
    for relation in ("cross-site", "same-site"):
        headers = {"Sec-Fetch-Site": relation}
        assert await look(robot, **headers) == 403
        assert (await robot.get(headers=headers)).status_code == 200


async def test_the_page_cannot_be_framed_or_load_anything_from_elsewhere(robot):
    headers = (await robot.get()).headers
    policy = headers["content-security-policy"].split("; ")
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy)
    assert "require-trusted-types-for 'script'" in policy
    assert (headers["x-content-type-options"], headers["cache-control"]) == ("nosniff", "no-store")


async def test_only_the_pages_own_files_are_served(robot):
    for path in ("%2e%2e/app.py", "app.py", "static/main.js"):
        assert (await robot.get(path)).status_code == 404


async def test_a_token_closes_every_route(monkeypatch):
    monkeypatch.setenv("WEB_TOKEN", TOKEN)
    async with site() as robot:
        for route in POSTS:
            assert (await robot.post(route, {})).status_code == 401
        for wrong in (TOKEN[:-1], TOKEN + "0", TOKEN.upper(), "é"):
            assert await look(robot, Authorization=f"Bearer {wrong}".encode()) == 401
        assert await handshake(robot) == 401
        assert await handshake(robot, subprotocols=["robot", TOKEN[:-1]]) == 401

        assert await look(robot, **BEARER) == 200
        assert await handshake(robot, subprotocols=["robot", TOKEN]) == 101
        assert await look(robot, **BEARER, Origin="http://other.test") == 403


async def test_the_token_is_read_from_a_windows_env_file_and_reaches_no_log(tmp_path, caplog):
    caplog.set_level("INFO")
    (tmp_path / ".env").write_text(f'WEB_TOKEN = "{TOKEN}"\r\n', encoding="utf-8-sig")
    async with site() as robot:
        assert (await look(robot), await look(robot, **BEARER)) == (401, 200)
        assert await handshake(robot, subprotocols=["robot", TOKEN]) == 101
    assert "The page is at" in caplog.text
    assert TOKEN not in caplog.text


@pytest.mark.parametrize("token", ["", "short", "sixteen or more, with spaces"])
def test_the_network_needs_a_sound_token(monkeypatch, token):
    monkeypatch.setenv("WEB_TOKEN", token)
    with pytest.raises(RobotError, match=r"openssl rand.*WEB_TOKEN"):
        guard.required_token(loopback=False)


async def test_open_to_the_network_with_no_token_it_never_listens_and_the_robot_goes_on():
    async with site(web={"host": "0.0.0.0", "port": 0}, wait=False) as robot:
        await asyncio.wait_for(robot.serving, 30)
        assert "needs a token" in robot.events.faults[Part.PAGE]
        assert not robot.log.buffer
        assert (await robot.conversation.ask("look right")).reply == "Looking right."


async def test_on_the_network_it_answers_to_numbers_and_its_own_name(monkeypatch):
    monkeypatch.setenv("WEB_TOKEN", TOKEN)
    as_on_the_network = partial(guard.Guard, loopback=False)  # while it listens on loopback
    monkeypatch.setattr(server, "Guard", lambda *parts, loopback: as_on_the_network(*parts))
    async with site() as robot:
        for host in ("192.0.2.1:8765", f"{socket.gethostname().partition('.')[0]}.local"):
            assert await look(robot, Host=host) == 401
            assert await look(robot, Host=host, **BEARER) == 200
        assert await look(robot, Host="other.test", **BEARER) == 403
