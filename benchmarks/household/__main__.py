"""python -m benchmarks.household [FOLDER] [--misses]"""

import argparse
import asyncio
import json
import tempfile
from collections import defaultdict
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from benchmarks.household.outcomes import Holdings, is_right
from robot.app.assembly import Robot
from robot.core.settings import Settings
from tests.support.clock import VirtualClock
from tests.support.open_meteo import OpenMeteoServer

NOW = datetime(2026, 12, 30, 10, tzinfo=ZoneInfo("Asia/Tokyo"))
ROWS = Path(__file__).parent


async def measure(folder: Path, language: str, misses: bool = False) -> None:
    results: dict[str, list[bool]] = defaultdict(list)
    wrong_changes = 0
    with OpenMeteoServer(NOW.date()) as weather:
        tables = {
            "language": language,
            "timezone": "Asia/Tokyo",
            "weather": weather.settings("Tokyo"),
        }
        for line in (folder / f"{language}.jsonl").read_text(encoding="utf-8").splitlines():
            row = json.loads(line)
            right, changed, reply = await _try(row, tables)
            results[row["area"]].append(right)
            wrong_changes += changed and not right
            if misses and not right:
                print(f"  {row['area']}{'!' * changed}: {row['before']} {row['say']} -> {reply}")
    decoys = results.pop("decoy")
    every = [right for area in results.values() for right in area]
    print(f"{language} household requests with the right outcome: {_share(every)}")
    print("   " + ", ".join(f"{area} {sum(each)}/{len(each)}" for area, each in results.items()))
    print(f"{language} talk that only sounds like a command, left alone: {_share(decoys)}")
    print(f"{language} rows of either kind that changed something wrongly: {wrong_changes}")


async def _try(row: dict[str, Any], tables: dict[str, Any]) -> tuple[bool, bool, str]:
    """Whether the outcome was right, whether anything changed, and the reply."""
    with tempfile.TemporaryDirectory() as data_dir:
        settings = Settings.model_validate(tables | {"data_dir": data_dir})
        async with Robot(settings, VirtualClock(NOW), simulated=True, instant=True) as robot:
            dialogue = robot.desk_dialogue()
            for text in row["before"]:
                await robot.mind.answer(dialogue, dialogue.typed(text))
            before = Holdings.of(robot)
            turn = await robot.mind.answer(dialogue, dialogue.typed(row["say"]))
            after = Holdings.of(robot)
    return is_right(row["expect"], turn, before, after), after != before, turn.reply


def _share(results: list[bool]) -> str:
    return f"{sum(results)}/{len(results)} {sum(results) / len(results):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description="A household's requests, with no model.")
    parser.add_argument("folder", type=Path, nargs="?", default=ROWS, help="en.jsonl and ja.jsonl")
    parser.add_argument("--misses", action="store_true", help="for rows of your own")
    options = parser.parse_args()
    for language in ("en", "ja"):
        asyncio.run(measure(options.folder, language, options.misses))


if __name__ == "__main__":
    main()
