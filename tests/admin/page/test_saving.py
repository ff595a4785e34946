"""Settings, through the page's API."""

import asyncio
import sys
from pathlib import Path

import pytest
from tzlocal import get_localzone

from robot.core.folders import user_settings_file
from robot.core.settings import Settings
from robot.core.settings.load import setting_names
from robot.core.settings.on_page import shown_settings
from robot.models.choice import needed, voice_in_use
from tests.support.owner import dead_address, owner, saved, write
from tests.support.robot import typed_robot
from tests.support.waiting import until

GOOD = {
    "language": "ja",
    "name": 'ロボ "R2" {x} [y] \\',
    "timezone": "Asia/Tokyo",
    "wake.word": "alexa",
    "wake.sensitivity": 0.7,
    "wake.chime": True,
    "tts.speed": 1.25,
    "conversation.quiet_hours": ["22:00", "07:30"],
    "llm.base_url": f"{dead_address()}/v1",
    "llm.model": "small",
    "home.area": "Study",
    "weather.place": "35.68, 139.69",
    "weather.unit": "fahrenheit",
}
BAD = {
    "language": ["xx", "", 3],
    "name": ["", "  ", "!!!", "a\nb", "a\u200bb", "x" * 201, True],
    "timezone": ["Mars/Olympus", "../../etc/passwd"],
    "wake.word": ["computer", "/tmp/mine.json"],
    "wake.sensitivity": [2, "high", True],
    "tts.voice": ["/tmp/voice.onnx", "en_US-nobody-low", "../x.htsvoice"],
    "tts.speed": [0],
    "conversation.quiet_hours": [["22:00"], ["25:00", "7:00"], ["", ""], "night"],
    "llm.base_url": ["localhost:11434", "file:///etc/passwd", "http://me:pw@host/v1", "http://["],
    "home.url": ["ha.local", "http:/ha", "http:///ha", "http://１２７.0.0.1", "http://ha/a b"],
    "weather.unit": ["kelvin"],
}


async def test_what_is_saved_is_shown_again_and_the_robot_restarts_and_starts_with_it():
    async with owner() as me:
        assert await me.save(GOOD) == {}
        await until(lambda: me.robot.restarts)
        fields = await me.fields()
    assert {name: fields[name]["value"] for name in GOOD} == GOOD
    assert "## Any OpenAI-compatible server" in user_settings_file().read_text()
    tables = saved().model_dump(exclude_unset=True, exclude={"llm"})
    async with typed_robot(**tables) as robot:
        assert GOOD["name"] in (await robot.hear("名前は何？")).reply


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_a_bad_value_is_refused_by_its_name_and_nothing_of_that_edit_is_saved(language):
    async with owner(written := f'language = "{language}"\n') as me:
        form = await me.fields()
        for name, values in BAD.items():
            for value in values:
                refused = await me.save({"llm.model": "small", name: value}, form=form)
                assert list(refused) == [name], value
                assert refused[name].isascii() == (language == "en")
        assert all(f["label"].isascii() == (language == "en") for f in form.values())
        assert not me.robot.restarts
    assert user_settings_file().read_text() == written


async def test_no_other_setting_can_be_set():
    others = set(setting_names()) - set(shown_settings()) | {"tools", "mcp.servers.x.command"}
    closed = {"tools.folders", "tools.confirm", "web.host", "data_dir", "stt.model", "llm.extra"}
    assert closed | {"home.allow_unlocking", "slack.users", "radio.folder", "stt.url"} <= others
    async with owner() as me:
        assert set(await me.save(dict.fromkeys(others, "x"))) == others
        assert "web.host.key" in await me.save(keys={"web.host": "0123456789abcdef"})
    assert not user_settings_file().parent.exists()


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://other.example"}, {"Sec-Fetch-Site": "cross-site"}]
)
async def test_another_site_can_change_nothing(headers):
    async with owner() as me:
        edit = {"changes": {"name": {"was": "Jarvis", "to": "Mallory"}}}
        assert (await me.robot.post("admin/save", edit, headers=headers)).status_code == 403
    assert saved().name == "Jarvis"


async def test_the_token_is_asked_for(monkeypatch):
    monkeypatch.setenv("WEB_TOKEN", "0123456789abcdef")
    async with owner() as me:
        assert (await me.robot.post("admin/form")).status_code == 401


async def test_the_file_keeps_its_comments_its_mark_and_its_line_ends():
    written = '\ufeff# mine\r\nName = "Bob"  # 名前\r\n\r\n[tts]\r\n# slow\r\nspeed = 0.8\r\n'
    async with owner(written) as me:
        assert await me.save({"name": "Ann", "tts.speed": 1.5}) == {}
    expected = written.replace("Bob", "Ann").replace("0.8", "1.5")
    assert user_settings_file().read_bytes().decode() == expected


async def test_two_tabs_keep_each_others_changes():
    async with owner() as me:
        form = await me.fields()
        edits = {"name": "Ann"}, {"llm.model": "small"}
        assert await asyncio.gather(*(me.save(each, form=form) for each in edits)) == [{}, {}]
        assert "elsewhere" in (await me.save({"name": "Bob"}, form=form))["name"]
    assert (saved().name, saved().llm.model) == ("Ann", "small")


async def test_a_setting_that_something_overrides_says_what_and_is_refused(monkeypatch):
    monkeypatch.setenv("ROBOT_WEATHER__PLACE", "Oslo")
    Path("config.toml").write_text('name = "Ann"')
    async with owner() as me:
        fixed = {name: f["fixed"] for name, f in (await me.fields()).items() if f["fixed"]}
        assert await me.save({"name": "Bob", "weather.place": "Rome"}) == fixed
    assert "ROBOT_WEATHER__PLACE" in fixed["weather.place"]
    assert str(Path("config.toml").absolute()) in fixed["name"]


async def test_the_file_given_as_config_is_the_one_written():
    write(chosen := Path("mine.toml"), "")
    async with owner() as me:
        me.robot.chosen = chosen
        await me.save({"name": "Ann"})
    assert "Ann" in chosen.read_text() and not user_settings_file().exists()


async def test_the_computers_own_time_zone_is_named_even_when_another_is_set():
    async with owner('timezone = "Pacific/Chatham"') as me:
        own = (await me.fields())["timezone"]["choices"][0]
    assert (own["value"], own["label"]) == ("", f"This computer's ({get_localzone()})")


async def test_a_voice_is_chosen_from_those_of_the_language():
    async with owner() as me:
        assert await me.save({"tts.voice": "en_GB-cori-high"}) == {}
        assert await me.save({"language": "ja"}) == {}
        assert list(await me.save({"tts.voice": "en_US-john-medium"})) == ["tts.voice"]


@pytest.mark.parametrize(
    ("own", "other", "voice"),
    [("en", "ja", "en_GB-cori-high"), ("en", "ja", "~/mine.onnx"), ("ja", "en", "mei.htsvoice")],
)
async def test_a_voice_waits_while_the_other_language_is_spoken(own, other, voice):
    async with owner(f'language = "{own}"\n[tts]\nvoice = "{voice}"\n') as me:
        assert await me.save({"language": other}) == {}
        assert voice_in_use(saved()) == ""
        assert needed(saved()) == needed(Settings(language=other))
        assert await me.save({"language": own}) == {}
        assert voice_in_use(saved()) == voice


async def test_a_change_that_another_setting_could_not_start_with_is_refused():
    written = f'[home]\nurl = "{dead_address()}"\n[tools]\nconfirm = ["control_home"]\n'
    async with owner(written) as me:
        refused = await me.save({"home.url": "", "name": "Ann"})
    assert list(refused) == ["home.url"] and "control_home" in refused["home.url"]


async def test_it_does_not_restart_into_a_file_that_was_broken_by_hand():
    broken = {
        "name = ": "not valid TOML",
        '[wake]\nword = "gone.json"': "gone.json",
        '[stt]\nmodel = "nonsense"': "stt.model",
        "[light]\npins = [17]\n[button]\npin = 17": "button.pin",
    }
    async with owner() as me:
        form = await me.fields()
        for text, cause in broken.items():
            write(user_settings_file(), text)
            assert cause in await me.refusal("restart")
            edit = {"changes": {"name": {"was": form["name"]["value"], "to": "Ann"}}}
            assert cause in await me.refusal("save", edit)
            assert user_settings_file().read_text() == text
        assert not me.robot.restarts


async def test_a_file_is_not_grown_past_the_size_that_a_start_accepts():
    async with owner("#" * (64 * 1024 - 5)) as me:
        edit = {"changes": {"name": {"was": "Jarvis", "to": "Ann"}}}
        assert "64 KiB" in await me.refusal("save", edit)
    assert saved().name == "Jarvis"


async def test_japanese_without_its_extra_shows_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyopenjtalk", None)  # as if not installed
    async with owner('language = "ja"') as me:
        choices = (await me.fields())["language"]["choices"]
        commands = {choice["value"]: choice["command"] for choice in choices}
        assert commands["en"] == "" and "ja" in commands["ja"].split()[-1]
        assert (await me.ask("form"))["command"] == commands["ja"]


async def test_the_volume_applies_at_once():
    async with owner() as me:
        await me.ask("volume", {"percent": 35})
        assert "35" in (await me.robot.ask("what is the volume"))["reply"]
        assert "percent" in await me.refusal("volume", {"percent": 101})
        assert not me.robot.restarts
