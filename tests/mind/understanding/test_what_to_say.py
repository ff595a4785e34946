"""Plays each table of docs/what-to-say.md as one conversation, in each language."""

import re
from datetime import date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tests.support.clock import VirtualClock
from tests.support.open_meteo import OpenMeteoServer
from tests.support.robot import typed_robot

PAGE = Path(__file__).parents[3] / "docs" / "what-to-say.md"
SILENCE, FOR_THE_MODEL = "*(nothing)*", "*(the model answers)*"


def tables():
    for section in PAGE.read_text(encoding="utf-8").split("\n## ")[1:]:
        rows = re.findall(r"^\| (.*) \| (.*) \| (.*) \| (.*) \|$", section, re.MULTILINE)[2:]
        if rows:
            title = section.partition("\n")[0]
            yield pytest.param("en", [row[:2] for row in rows], id=f"{title}, en")
            yield pytest.param("ja", [row[2:] for row in rows], id=f"{title}, ja")


@pytest.fixture(scope="module")
def weather():
    with OpenMeteoServer(date(2026, 7, 8)) as server:
        yield server.settings("Tokyo")


@pytest.mark.parametrize(("language", "rows"), list(tables()))
async def test_the_page_tells_the_truth(language, rows, weather):
    clock = VirtualClock(datetime(2026, 7, 8, 10, 13, tzinfo=ZoneInfo("Asia/Tokyo")))
    settings = {"language": language, "timezone": "Asia/Tokyo", "weather": weather}
    async with typed_robot(clock=clock, camera={"enabled": True}, **settings) as robot:
        turns = [await robot.hear(said) for said, _ in rows]
    replies = [FOR_THE_MODEL if t.route == "none" else t.reply or SILENCE for t in turns]
    assert replies == [reply for _, reply in rows]
