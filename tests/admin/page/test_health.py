"""Health, through the page's API."""

import ast
import asyncio
import re
from pathlib import Path

import pytest
from starlette.datastructures import Headers
from starlette.requests import Request

import robot as package
from robot.admin.page.health_api import is_private
from robot.admin.restore import restore
from robot.core.events import Part
from robot.core.settings import Settings
from robot.language import Locale
from robot.language.findings import translated, translations
from tests.support.llm import Refusal, ScriptedLLM
from tests.support.owner import owner, write
from tests.support.robot import typed_robot

JAPANESE = Locale("ja")
PROXIED = {"x-forwarded-for": "192.0.2.7"}


async def test_the_checks_run_beside_the_robot_and_give_their_cures_in_japanese(tmp_path):
    write(tmp_path / "tools/counted.py", "open('runs', 'a').write('x')")
    with ScriptedLLM(lambda request: Refusal(401, code="invalid_api_key")) as llm:
        written = f'language = "ja"\nllm.base_url = "{llm.base_url}"\n'
        async with owner(f'{written}tools.folders = ["{tmp_path}/tools"]') as me:
            me.robot.events.fail(Part.MICROPHONE, "No microphone was found.")
            health = await me.ask("check")
            assert (await me.robot.ask("左を向いて"))["head"]["pan"] == 90
            while health["checking"]:
                await asyncio.sleep(0.1)
                health = await me.ask("health")
    found = {each["name"]: (each["status"], each["message"]) for each in health["findings"]}
    assert found["llm"] == (
        "fail",
        "サーバーがキーを受け付けません。「設定」で正しいキーを入力してください。",
    )
    assert found["microphone"] == ("fail", "マイクが見つかりません。")
    assert found["settings"][0] == found["memory"][0] == found["disk"][0] == "ok"
    assert [each["name"] for each in health["findings"] if each["title"].isascii()] == []
    assert [name for name, (_, said) in found.items() if said.isascii()] == ["computer"]
    assert Path("runs").read_text() == "x"


def test_every_translated_sentence_is_still_one_that_the_robot_says():
    root = Path(package.__file__).parents[1]
    files = [*root.glob("robot/**/*.py"), *root.glob("hardware/**/*.py")]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text())))
    source = "\n".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
    put_together = re.compile(r"^(No (microphone|speaker) was found|Unlocking is)|holds it\b")
    for english, japanese in translations(JAPANESE).items():
        parts = (part.strip(" .`") for part in re.split(r"\{\}|(?<=UTC)| UTC|^(?=\W)", english))
        assert put_together.search(english) or all(part in source for part in parts), english
        holes = english.count("{}")
        assert translated(english.format(*"XYZ"[:holes]), JAPANESE) == japanese.format(*"XYZ")


def test_a_sentence_with_no_translation_stays_as_it_is():
    said = translated("It sparks {badly}. Check its owner.", JAPANESE)
    assert said == "It sparks {badly}. 所有者を確認してください。"


@pytest.mark.parametrize("name", ["settings", "health"])
def test_both_languages_have_the_same_words(name):
    def shape(words):
        if isinstance(words, dict):
            return {key: shape(value) for key, value in words.items()}
        return set(re.findall(r"\{(\w+)\}", words))

    assert shape(Locale("en").data(name)) == shape(JAPANESE.data(name))


async def test_the_last_turns_are_timed_and_their_words_are_not_kept():
    with ScriptedLLM(lambda request: "Scattering.") as llm:
        async with owner(f'llm.base_url = "{llm.base_url}"') as me:
            await me.robot.ask("look left")
            await me.robot.ask("why is the sky blue")
            while len(turns := (await me.ask("health"))["turns"]) < 2:
                await asyncio.sleep(0.05)
    assert [turn["route"] for turn in turns] == ["model", "command"]
    assert turns[0]["stages"]["first_token"] > turns[0]["stages"]["asked"]
    assert "sky" not in str(turns)


async def test_a_downloaded_backup_restores_and_is_refused_through_a_proxy_with_no_https(tmp_path):
    async with owner() as me:
        await me.robot.ask("remember that my bike is in the shed")
        Path("backup.zip").write_bytes((await me.robot.post("admin/backup")).content)
        proxied = await me.robot.post("admin/backup", headers=PROXIED)
    assert proxied.status_code == 403 and "HTTPS" in proxied.json()["error"]
    restore(Path("backup.zip"), Settings(data_dir=str(tmp_path / "new")))
    async with typed_robot(data_dir=str(tmp_path / "new")) as robot:
        assert "shed" in (await robot.hear("where is my bike")).reply


@pytest.mark.parametrize(
    ("client", "headers", "private"),
    [
        ("127.0.0.1", {"host": "localhost:9000"}, True),  # an SSH tunnel
        ("::1", {"host": "[::1]:8765"}, True),
        ("127.0.0.1", PROXIED | {"host": "pi.local", "x-forwarded-proto": "https"}, True),
        ("127.0.0.1", {"host": "pi.local", "origin": "https://pi.local"}, True),
        ("127.0.0.1", {"host": "pi.local", "origin": "http://pi.local"}, False),
        ("127.0.0.1", {"x-forwarded-proto": "http", "origin": "https://127.0.0.1"}, False),
        ("127.0.0.1", {"forwarded": "for=192.0.2.7"}, False),
        ("192.0.2.7", {}, False),
        ("192.0.2.7", {"x-forwarded-proto": "https", "origin": "https://127.0.0.1"}, False),
    ],
)
def test_only_this_computer_and_https_are_private(client, headers, private):
    sent = Headers({"host": "127.0.0.1:8765"} | headers).raw
    scope = {"type": "http", "scheme": "http", "path": "/", "headers": sent}
    assert is_private(Request(scope | {"client": (client, 5000)})) == private
