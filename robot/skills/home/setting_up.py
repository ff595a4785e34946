"""The home's part of `robot init` and `robot doctor`."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from urllib.parse import urlsplit

import typer

from robot.core.finding import Finding, fail, ok, warn
from robot.core.server_key import key_for
from robot.core.settings import Settings
from robot.kit.interview import Answers, ask_for_a_key
from robot.language.grammar.text import key_of
from robot.skills.home.house import House
from robot.skills.home.settings import HomeSettings

_EXAMPLE = "http://homeassistant.local:8123"


def interview(settings: Settings) -> Answers:
    typer.secho("\nHome Assistant, for lights and other devices", bold=True)
    if not (url := _address(settings.table(HomeSettings).url)):
        return Answers({"home.url": ""})
    typer.echo("Log in to it as a plain user. Under Profile, Security, create a long-lived token.")
    on_enter = "keep the present one" if key_for("HOME_TOKEN", url) else "add it later"
    return Answers({"home.url": url}, {"HOME_TOKEN": ask_for_a_key("That token", on_enter)})


def checks(settings: Settings) -> dict[str, Callable[[], Finding]]:
    home = settings.table(HomeSettings)
    found: dict[str, Callable[[], Finding]] = {"home": partial(_check, home)} if home.url else {}
    paths = (urlsplit(server.url).path.rstrip("/") for server in settings.mcp.servers.values())
    if "/api/mcp" in paths:
        found["home-mcp"] = partial(
            warn,
            "An MCP server's url ends in /api/mcp. If it is Home Assistant, that can give the "
            "model an administrator's powers. End it in /api/mcp/assist, with a plain user's "
            "token.",
        )
    return found


def _address(now: str) -> str:
    question = f"Its address, such as {_EXAMPLE}, or none"
    while (answer := typer.prompt(question, now or "none").strip()).lower() not in (
        "none",
        "no",
        "n",
    ):
        try:
            return HomeSettings(url=answer).url
        except ValueError:
            typer.echo("It should start with http:// or https://")
    return ""


def _check(settings: HomeSettings) -> Finding:
    if not (token := key_for("HOME_TOKEN", settings.url)):
        return fail("There is no HOME_TOKEN. Enter it on the page, or with `robot init`.")
    with closing(House(settings, token)) as house:
        exposed = [device for device in house.survey().values() if device.exposed]
    if not exposed:
        return warn(
            "Home Assistant answers, but nothing is exposed to Assist. Expose devices under "
            "Settings, Voice assistants."
        )
    places = {key_of(place) for device in exposed for place in device.label.places}
    if settings.area and key_of(settings.area) not in places:
        return warn("No exposed device is in home.area. Spell it as Home Assistant does.")
    unlocking = "on, after a yes" if settings.allow_unlocking else "off"
    return ok(f"Home Assistant exposes {len(exposed)} devices. Unlocking is {unlocking}.")
