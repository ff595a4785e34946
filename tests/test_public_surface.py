"""Every name that docs/public-surface.md promises is there, and no other is offered."""

import re
from pathlib import Path

import pytest
import typer.main

import robot
from robot.app.tools import fixed_tools
from robot.cli.main import app
from robot.core.settings import Settings
from tests.support import cli

ROOT = Path(__file__).parents[1]


def promised(heading):
    """A section's table: the name in each row's first cell, with the names in its second."""
    section = (ROOT / "docs/public-surface.md").read_text().split(f"## {heading}\n")[1]
    rows = re.findall(r"^\| (?:`(.+?)`|the top) \|(.*)\|$", section.split("\n## ")[0], re.M)
    return {first: set(re.findall("`(.+?)`", rest)) for first, rest in rows}


def test_commands_and_flags():
    def commands(command, name):
        inner = getattr(command, "commands", {})
        if not inner or command.params or command.invoke_without_command:
            options = (o for param in command.params for o in param.opts + param.secondary_opts)
            yield name, {option for option in options if option.startswith("--")}
        for word, each in inner.items():
            yield from commands(each, f"{name} {word}")

    assert dict(commands(typer.main.get_command(app), "robot")) == promised("Commands")


def test_settings():
    def tables(values, name):
        inner = {key: value for key, value in values.items() if isinstance(value, dict) and value}
        if own := values.keys() - inner.keys():
            yield name, own
        for key, table in inner.items():
            yield from tables(table, f"{name}.{key}".lstrip("."))

    settings = Settings.model_validate({"mcp": {"servers": {"NAME": {"command": "true"}}}})
    assert dict(tables(settings.model_dump(), "")) == promised("Settings")


def test_tools(monkeypatch):
    monkeypatch.setenv("SALESFORCE_CLIENT_ID", "id")
    monkeypatch.setenv("SALESFORCE_CLIENT_SECRET", "secret")
    tables = {"weather": {"place": "Oslo"}, "salesforce": {"url": "https://127.0.0.1:1"}}
    tables["home"] = {"url": "http://127.0.0.1:1"}
    tools = fixed_tools(Settings.model_validate(tables))
    assert {t.name: set(t.schema.get("properties", ())) for t in tools} == promised("Tools")


def test_json_lines():
    arguments = {"chat": ["--mock"], "memory search": ["keys"]}
    typed = "my name is Mika\nremember that my keys are in the bowl"
    for command, fields in promised("JSON lines").items():
        more = arguments.get(command.removesuffix(" --json"), [])
        result = cli.robot(*command.split(), *more, stdin=typed)
        assert any(fields <= line.keys() for line in cli.json_lines(result)), command


def test_python_names():
    assert set(robot.__all__) == promised("Python").keys()
    for name, members in promised("Python").items():
        assert members <= set(dir(getattr(robot, name)))


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", path.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
