"""A key is never read back, and goes to no server but its own."""

import logging
from pathlib import Path

import pytest

from robot.admin.env_file import env_file
from robot.core.server_key import key_for, server_key
from robot.mind.model.server import configured_server
from tests.support.llm import ScriptedLLM
from tests.support.owner import dead_address, owner, saved, write
from tests.support.robot import typed_robot

OLD, NEW = "sk-old-0123456789", "sk-new-'\\\\\"$#${HOME}-0123"
FIRST, SECOND = dead_address(), dead_address()
URL = "llm.base_url"


@pytest.fixture(params=["beside the settings", "here", "environment", "credential"])
def old_keys(request, monkeypatch):
    names = "OPENAI_API_KEY", "HOME_TOKEN"
    files = {"beside the settings": env_file(), "here": Path(".env")}
    if request.param in files:
        write(files[request.param], "".join(f"{name.lower()}={OLD}\n" for name in names))
    for name in names:
        if request.param == "environment":
            monkeypatch.setenv(name, OLD)
        elif request.param == "credential":
            write(Path("credentials", name), OLD)
            monkeypatch.setenv("CREDENTIALS_DIRECTORY", "credentials")


def keys_in_force():
    settings = saved()
    return configured_server(settings.llm).key, key_for("HOME_TOKEN", settings.home.url)


async def test_each_server_gets_its_own_key_wherever_the_old_one_is_kept(old_keys):
    def both(value):
        return {URL: value, "home.url": value}

    async with owner(f'llm.base_url = "{FIRST}"\nhome.url = "{FIRST}"') as me:
        steps = [
            (both(SECOND), {}, ""),
            ({}, both(NEW), NEW),
            (both(FIRST), {}, OLD),
            ({}, both("replaced-key"), "replaced-key"),
            ({}, both(""), ""),
            (both(SECOND), {}, NEW),
        ]
        for values, keys, expected in steps:
            assert await me.save(values, keys) == {}
            assert keys_in_force() == (expected, expected)
            assert (await me.fields())[URL]["key"]["stored"] == bool(expected)


async def test_openais_key_never_reaches_a_new_server(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", OLD)
    with ScriptedLLM(lambda request: "Hello.") as llm:
        async with owner() as me:
            await me.save({URL: llm.base_url})
        async with typed_robot(llm) as robot:
            assert (await robot.hear("why is the sky blue")).reply == "Hello."
    assert OLD not in str(llm.headers[0])
    assert server_key("STT_API_KEY", llm.base_url, saved()) == ""
    assert server_key("STT_API_KEY", "https://api.openai.com/v1", saved()) == OLD


async def test_a_local_servers_key_does_not_go_to_openai_when_the_address_is_cleared():
    async with owner() as me:
        await me.save({URL: FIRST}, {URL: NEW})
        await me.save({URL: ""})
    assert configured_server(saved().llm) is None


async def test_a_stale_tab_cannot_give_its_key_to_a_server_that_it_never_showed():
    async with owner(f'llm.base_url = "{FIRST}"') as me:
        stale = await me.fields()
        await me.save({URL: SECOND})
        assert list(await me.save(keys={URL: NEW}, form=stale)) == [URL]
    assert configured_server(saved().llm).key == ""


async def test_a_key_is_kept_private_and_is_in_no_answer_and_no_log(caplog):
    caplog.set_level(logging.INFO, "robot")
    write(env_file(), "\ufeff# mine\r\nSTT_API_KEY=stays\r\n")
    async with owner(f'home.url = "{SECOND.replace("//", "//me:hunter2@")}"') as me:
        assert await me.save({URL: FIRST}, {URL: f"OPENAI_API_KEY={OLD} "}) == {}
        refused = await me.save(keys={URL: f"“{OLD}”"})
        answers = [refused, await me.ask("form"), await me.ask("health")]
    assert list(refused) == [f"{URL}.key"]
    assert configured_server(saved().llm).key == OLD
    assert OLD not in f"{answers}{caplog.text}" and "hunter2" not in str(answers)
    assert env_file().read_bytes().decode().startswith("\ufeff# mine\r\nSTT_API_KEY=stays\r\n")
    assert env_file().stat().st_mode & 0o777 == 0o600


async def test_trying_a_server_lists_its_models_and_sends_it_only_its_own_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", OLD)
    with ScriptedLLM(lambda request: "", models=("a", "b")) as llm:
        async with owner() as me:
            assert (await me.ask("try_model", {"url": llm.base_url}))["models"] == ["a", "b"]
            await me.ask("try_model", {"url": llm.base_url, "key": "typed-key"})
            assert "cannot be reached" in await me.refusal("try_model", {"url": FIRST})
            assert "http://" in await me.refusal("try_model", {"url": "my-pc"})
    assert llm.listed_with == ["Bearer none", "Bearer typed-key"]
