import asyncio
import json
import re
import sys
from contextlib import asynccontextmanager, suppress

import mcp_types as types
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.core.errors import ToolError, UsageError
from robot.core.settings import Settings
from robot.core.settings.load import load
from robot.extensions.mcp import McpServers
from robot.extensions.mcp.convert import tool_name
from tests.support.mcp_server import HttpMcpServer
from tests.support.waiting import until

TIME = {"command": sys.executable, "args": ["-m", "mcp_server_time", "--local-timezone", "UTC"]}
NOON_IN_TOKYO = {"source_timezone": "Asia/Tokyo", "time": "12:00", "target_timezone": "UTC"}


def python(code, **more):
    return {"command": sys.executable, "args": ["-c", code], **more}


@asynccontextmanager
async def running(wait_s=120, tools=None, /, **servers):
    mcp = McpServers(Settings(mcp={"servers": servers}, tools=tools or {}))
    task = asyncio.create_task(mcp.run())
    try:
        await mcp.settled(wait_s)
        yield mcp
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


def names(mcp):
    return [tool.name for tool in mcp.tools()]


async def call(mcp, name, /, **arguments):
    [tool] = [tool for tool in mcp.tools() if tool.name == name]
    return (await tool.function(**tool.check(arguments))).data


def children_running(word):
    children = [c for c in psutil.Process().children() if c.status() != psutil.STATUS_ZOMBIE]
    return [child for child in children if word in " ".join(child.cmdline())]


def warnings(caplog):
    return [r.message for r in caplog.records if r.name.startswith("robot") and r.levelno >= 30]


@pytest.fixture
async def server():
    async with HttpMcpServer("light_on", "light_off") as server:
        server.start()
        yield server


async def test_with_no_server_there_is_nothing_to_run_or_wait_for():
    mcp = McpServers(Settings())
    await mcp.settled(3600)
    await mcp.run()
    assert mcp.tools() == []


async def test_the_real_time_server_answers_dies_and_is_started_again():
    async with running(time=TIME) as mcp:
        assert names(mcp) == ["time__get_current_time", "time__convert_time"]
        assert "T03:00:00+00:00" in str(await call(mcp, "time__convert_time", **NOON_IN_TOKYO))
        with pytest.raises(ToolError, match="Mars"):
            await call(mcp, "time__get_current_time", timezone="Mars/Olympus")

        [process] = children_running("mcp_server_time")
        process.kill()
        with pytest.raises(ToolError, match="time: Connection closed"):
            await call(mcp, "time__convert_time", **NOON_IN_TOKYO)
        await until(lambda: not mcp.tools())
        await until(mcp.tools)
        assert "T03:00:00+00:00" in str(await call(mcp, "time__convert_time", **NOON_IN_TOKYO))
    assert children_running("mcp_server_time") == []


async def test_a_server_that_never_answers_holds_up_no_other(server, caplog):
    mute = python("import sys; sys.stdin.read()  # mute")
    async with running(0, mute=mute, home={"url": server.url}) as mcp:
        assert "MCP server mute is still starting" in caplog.text
        await mcp.settled(3600)  # it has been waited for once
        await until(mcp.tools)
        assert await call(mcp, "home__light_on", room="hall") == '["light_on", {"room": "hall"}]'
        assert children_running("# mute")
    assert not children_running("# mute")


@pytest.mark.parametrize(
    ("entry", "cure"),
    [
        ({"command": "./no-such-server"}, "There is no command './no-such-server'"),
        (python("raise SystemExit(3)"), "Check its command and args"),
        (python("", secrets=["search_key"]), "Put SEARCH_KEY in .env"),
    ],
)
async def test_a_server_that_cannot_start_is_reported_with_the_cure(entry, cure, caplog):
    async with running(broken=entry) as mcp:
        assert mcp.tools() == []
    [line] = warnings(caplog)
    assert line.startswith("MCP server broken is") and cure in line


async def test_a_server_gets_the_secrets_named_for_it_and_no_others(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("SEARCH_KEY=for-this-server\n")
    monkeypatch.setenv("OPENAI_API_KEY", "not-for-this-server")
    code = "import json, os; json.dump(dict(os.environ), open('seen.json', 'w'))"
    async with running(search=python(code, secrets=["SEARCH_KEY"])):
        seen = json.loads((tmp_path / "seen.json").read_text())
    assert seen["SEARCH_KEY"] == "for-this-server"
    assert "OPENAI_API_KEY" not in seen


async def test_a_web_server_is_taken_up_whenever_it_comes_back(caplog):
    async with HttpMcpServer("ping") as server, running(home={"url": server.url}) as mcp:
        assert mcp.tools() == []
        server.start()
        await until(mcp.tools)

        [stale] = mcp.tools()
        await server.stop()
        with pytest.raises(ToolError, match="home: "):
            await stale.function()
        await until(lambda: not mcp.tools())
        with pytest.raises(ToolError, match="home: "):
            await stale.function()

        server.start()
        await until(mcp.tools)
        await call(mcp, "home__ping")
    assert server.calls == ["ping"]
    assert len(warnings(caplog)) == 2  # once for each outage


async def test_a_server_may_answer_in_event_streams():
    async with HttpMcpServer("ping", json_response=False) as server:
        server.start()
        async with running(home={"url": server.url}) as mcp:
            assert await call(mcp, "home__ping", to="猫") == json.dumps(["ping", {"to": "猫"}])


async def test_the_token_is_sent(monkeypatch):
    monkeypatch.setenv("MCP_MY_HOME_TOKEN", "long.lived.token")
    async with HttpMcpServer("ping", token="long.lived.token") as server:
        server.start()
        async with running(**{"my-home": {"url": server.url}}) as mcp:
            assert names(mcp) == ["my-home__ping"]


@pytest.mark.parametrize("token", ["", "an.expired.token"])
async def test_a_refused_token_is_named_and_not_tried_again(token, monkeypatch, caplog):
    monkeypatch.setenv("MCP_HOME_TOKEN", token)
    async with HttpMcpServer("ping", token="long.lived.token") as server:
        server.start()
        await McpServers(Settings(mcp={"servers": {"home": {"url": server.url}}})).run()
    assert server.refusals == 1
    assert warnings(caplog) == [
        "MCP server home is off. It wants a valid token. Put MCP_HOME_TOKEN in .env, and restart."
    ]


async def test_every_page_is_read_and_only_allowed_tools_are_offered(caplog):
    async with HttpMcpServer("a", "b", "c", "d", "e", page_size=2) as server:
        server.start()
        async with running(s={"url": server.url, "allow": ["e", "a", "typo"]}) as mcp:
            assert names(mcp) == ["s__a", "s__e"]
    assert warnings(caplog) == ["MCP server s has no typo. Its allow list can name: a, b, c, d, e."]


async def test_an_empty_allow_list_offers_nothing(server):
    async with running(home={"url": server.url, "allow": []}) as mcp:
        assert mcp.tools() == []


async def test_a_list_that_never_ends_is_given_up(caplog):
    async with HttpMcpServer("a", page_size=0) as server:
        server.start()
        async with running(s={"url": server.url}) as mcp:
            assert mcp.tools() == []
    assert "past 100 pages" in caplog.text


async def test_too_many_tools_are_cut_with_a_warning(caplog):
    async with HttpMcpServer(*(f"t{n}" for n in range(60))) as server:
        server.start()
        async with running(a={"url": server.url}, b={"url": server.url}) as mcp:
            assert len(mcp.tools()) == 96
    assert warnings(caplog) == [
        "MCP servers have 120 tools; only 96 are offered. Choose some with allow."
    ]


async def test_a_misspelt_name_among_the_guarded_tools_is_reported(server, caplog):
    guarded = {"confirm": ["Home__Light_On", "home__light_of", "shed__pump"]}
    async with running(120, guarded, home={"url": server.url}):
        [line] = warnings(caplog)
    assert "names home__light_of, but MCP server home has no such tool" in line


async def test_tools_of_one_name_on_two_servers_each_reach_their_own(server):
    async with HttpMcpServer("light_on", "light.on") as shed:
        shed.start()
        async with running(home={"url": server.url}, shed={"url": shed.url}) as mcp:
            for name in names(mcp):
                await call(mcp, name)
    assert (server.calls, shed.calls) == (["light_on", "light_off"], ["light_on", "light.on"])


@given(st.sets(st.tuples(st.sampled_from(["a", "a_b", "a-b"]), st.text(max_size=90)), min_size=2))
def test_any_names_become_valid_and_stay_apart(pairs):
    made = {tool_name(server, tool) for server, tool in pairs}
    assert len(made) == len(pairs)
    assert all(re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{,63}", name) for name in made)


async def test_a_schema_is_one_that_models_accept_and_nulls_are_not_sent(server):
    either = [{"required": ["hours"]}, {"required": ["minutes"]}]
    server.tools = [types.Tool(name="timer", input_schema={"type": "object", "anyOf": either})]
    async with running(home={"url": server.url}) as mcp:
        assert mcp.tools()[0].schema == {"type": "object", "properties": {}}
        sent = await call(mcp, "home__timer", name="tea", hours=None, minutes=3)
    assert json.loads(sent) == ["timer", {"name": "tea", "minutes": 3}]


async def test_results_become_text_or_data(server):
    note = types.TextResourceContents(uri="note://1", text="Hall: on")
    picture = types.ImageContent(data="AAAA", mime_type="image/png")
    server.results = {
        "light_on": types.CallToolResult(content=[types.EmbeddedResource(resource=note), picture]),
        "light_off": types.CallToolResult(content=[], structured_content={"on": False}),
    }
    async with running(home={"url": server.url}) as mcp:
        assert await call(mcp, "home__light_on") == "Hall: on\n[image left out]"
        assert await call(mcp, "home__light_off") == {"on": False}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[mcp.servers.home]", "mcp.servers.home .* either a command or a url"),
        ('[mcp.servers.home]\nurl = "hass.local"', "mcp.servers.home.url .* http://"),
        ('[mcp.servers."my home"]\ncommand = "x"', "'my home' should be a name like my_home"),
    ],
)
def test_a_wrong_entry_is_named(text, complaint, tmp_path):
    (tmp_path / "c.toml").write_text(text)
    with pytest.raises(UsageError, match=complaint):
        load([tmp_path / "c.toml"])
