import json
from datetime import time
from pathlib import Path

import pytest

from robot.core.errors import UsageError
from robot.core.secrets import secret
from robot.core.server_key import server_key
from robot.core.settings import Settings
from robot.core.settings.load import load
from robot.mind.model.server import configured_server
from tests.support.cli import robot

LOCAL = "http://localhost:11434/v1"


def read(line):
    (path := Path("mine.toml")).write_text(line)
    return load([path])


@pytest.mark.parametrize(
    "hours", ["[22, 7]", '["22:00", "7:00"]', '["10 P.M.", "7am"]', "[22:00:00, 07:00:00]"]
)
def test_quiet_hours_are_read_as_people_write_them(hours):
    settings = read(f"conversation.quiet_hours = {hours}")
    assert settings.conversation.quiet_hours == (time(22), time(7))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("memory.keep_days = true", "keep_days .*a number, not true or false"),
        ("wake.sensitivity = false", "a number, not true or false"),
        ("servos.pan.max_deg = true", "a number, not true or false"),
        ("light.pins = [true]", "a number, not true or false"),
        ("memory.record = 30", "should be true or false"),
        ('memory.keep_days = "30 days"', "a whole number, with no unit"),
        ("memory = true", r"a \[table\]"),
        ("name = 7", "should be text"),
        ("servos.pan.pulse_range_us = [750]", "too few values"),
        *(
            (f"conversation.quiet_hours = {hours}", "two times of day")
            for hours in ("[22]", "[2200, 700]", "[22, 7.30]", "[true, 7]", '["13pm", 7]', "true")
        ),
    ],
)
def test_a_value_of_the_wrong_kind_is_named_in_plain_words(line, cause):
    with pytest.raises(UsageError, match=cause):
        read(line)


def test_the_other_name_for_the_servers_address_has_the_same_meaning(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "local-key")
    monkeypatch.setenv("OPENAI_API_BASE", LOCAL)
    assert configured_server(Settings().llm).url == LOCAL
    assert server_key("STT_API_KEY", LOCAL, Settings()) == "local-key"
    monkeypatch.setenv("OPENAI_BASE_URL", f"{LOCAL}/")
    assert configured_server(Settings().llm).url == f"{LOCAL}/"
    monkeypatch.setenv("OPENAI_BASE_URL", "http://localhost:8080/v1")
    with pytest.raises(UsageError, match="OPENAI_BASE_URL and OPENAI_API_BASE"):
        configured_server(Settings().llm)


@pytest.mark.parametrize("name", ["WEB-TOKEN", "web.token"])
def test_a_secret_written_with_a_dash_or_a_dot_is_read(name):
    Path(".env").write_text(f"{name}=open-sesame\n")
    assert secret("WEB_TOKEN") == "open-sesame"


def test_a_misspelt_secret_is_pointed_out(caplog):
    Path(".env").write_text("DATABASE_URL=x\nWEBTOKEN=open-sesame\n")
    assert secret("WEB_TOKEN") == ""
    assert [m.partition(". ")[2] for m in caplog.messages] == ["Did you mean WEB_TOKEN?"]


def test_imported_escape_codes_never_reach_the_terminal():
    for birthday in ("1990-01-01", "1991-02-02"):
        profiles = {"Eve\x1b[2J\x9b0m": {"birthday": birthday}}
        Path("profiles.json").write_text(json.dumps(profiles))
        imported = robot("memory", "import", "profiles.json", ROBOT_LANGUAGE="ja")
    for result in (imported, robot("memory", "export")):
        assert "Eve" in result.stdout
        assert not {"\x1b", "\x9b"} & set(result.stdout + result.stderr)
