"""The examples in docs/memory.md work."""

import re
from pathlib import Path

import pytest

from tests.skills.memory.helpers import at, desk_robot, import_files, message, texts

MANUAL = (Path(__file__).parents[3] / "docs" / "memory.md").read_text()
FILES = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)


def column(heading, language):
    table = MANUAL.partition(heading)[2].partition("\n\n")[0].splitlines()[2:]
    return [row.split("|")[{"en": 2, "ja": 3}[language]].strip() for row in table]


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_each_sentence_calls_its_tool(language):
    async with desk_robot(language=language) as robot:
        Path("profiles.json").write_text(FILES[1])
        import_files(robot.store, Path("profiles.json"))
        robot.store.add([message(at(7, 4), "tulips")])
        turns = [await robot.hear(said) for said in column("| To |", language)]
    assert [call.name for turn in turns for call in turn.calls] == [
        *("set_speaker", "remember", "remember", "remember", "list_facts", "list_facts"),
        *("get_profile", "recall_past_chats", "forget", "forget", "forget", "forget"),
    ]


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_each_date_names_one_period(language):
    phrases = ", ".join(column("| Kind |", language)).split(", ")
    async with desk_robot(language=language) as robot:
        assert len(phrases) > 10
        assert [p for p in phrases if not robot.store.period(p, robot.store.now())] == []


def test_the_export_lines_import(store):
    Path("memory.jsonl").write_text(FILES[0])
    import_files(store, Path("memory.jsonl"))
    assert texts(store) == ["I had pasta", "my keys are in the drawer", "Alice"]
