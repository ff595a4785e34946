"""What the offline commands make of real requests, and how long one match takes.

    python -m benchmarks.commands DATA [--misses]

DATA holds en.jsonl and ja.jsonl, with rows of {"text", "expect"} from MASSIVE (Amazon, CC BY 4.0)
and CLINC150 (Larson et al. 2019, CC BY 3.0). timers_en.jsonl and reminders_ja.jsonl have rows of
{"text", "intent"} from TOPv2 (Chen et al. 2020), Home Assistant's intents (CC BY 4.0) and xSID
(van der Goot et al. 2021, CC BY-SA 4.0).

A checksum of its text puts each row in one half. The sentences were written from the first half
alone, so `--misses` lists no row of the other. Every `timer` row of en.jsonl happens to fall in the
first half. `timer 2` stands in for them: the rows of timers_en.jsonl that are labelled as starting
a timer, and that name a timer and one length.
"""

import argparse
import asyncio
import json
import re
import tempfile
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles

from robot.app.assembly import Robot
from robot.core.answers import Json
from robot.core.clocks import SystemClock
from robot.core.settings import Settings
from robot.kit.command import Command
from robot.mind.understanding.matcher import Matcher

FILES = {"en": ("en", "timers_en"), "ja": ("ja", "reminders_ja")}
HALVES = ("written from", "held out")
SETTING = {"CREATE_TIMER", "HassStartTimer", "alarm/set_alarm", "reminder/set_reminder"}
RESETTING = {"RESTART_TIMER", "UPDATE_TIMER"}

_ONES = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: n for n, word in enumerate(_ONES.split(), 1)}
NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
UNITS_S = {"sec": 1, "min": 60, "hour": 3600, "hr": 3600}


def seconds_in(text: str) -> float:
    """The rows give no duration. This reads it apart from the robot's grammar, to check that."""
    total = amount = 0.0
    for word in re.findall(r"\d+(?:\.\d+)?|[a-z]+", text.lower()):
        if unit_s := next((s for unit, s in UNITS_S.items() if word.startswith(unit)), 0):
            total, amount = total + (amount or 1) * unit_s, 0
        elif word[0].isdigit() or word in NUMBERS or word == "half":
            amount += float(word) if word[0].isdigit() else NUMBERS.get(word, 0.5)
        elif word not in ("a", "an", "and"):
            amount = 0
    return total


def arguments(command: Command | None, *tools: str) -> list[Json]:
    return [call.arguments for call in command.calls if call.name in tools] if command else []


def tells_local_time(command: Command | None, text: str) -> bool:
    return any("timezone" not in given for given in arguments(command, "get_date_time"))


def sets_the_timer(command: Command | None, text: str) -> bool:
    return [given["seconds"] for given in arguments(command, "set_timer")] == [seconds_in(text)]


def sets_one(command: Command | None, text: str) -> bool:
    return bool(arguments(command, "set_timer", "set_reminder"))


MEASURES: dict[str, tuple[str, Callable[[Command | None, str], bool]]] = {
    "now": ("answered offline", tells_local_time),
    "timer": ("set, with the right duration", sets_the_timer),
    "timer 2": ("set, with the right duration", sets_the_timer),
    "elsewhere": ("not given the local time", lambda c, text: not tells_local_time(c, text)),
    "other": ("left for the model", lambda command, _: command is None),
    "other set": (
        "set, or asked about",
        lambda c, text: sets_one(c, text) or bool(c and c.missing),
    ),
    "not set": ("nothing new is set", lambda command, text: not sets_one(command, text)),
}


def names_a_timer_and_one_length(row: Json) -> bool:
    lengths = [text for kind, text in row.get("spans", ()) if kind == "DATE_TIME"]
    one = "total_seconds" in row.get("slots", ()) or (len(lengths) == 1 and seconds_in(lengths[0]))
    return bool(one) and "timer" in row["text"].lower()


def rows(folder: Path, language: str) -> Iterator[tuple[str, str]]:
    """The text of each, and its key in MEASURES."""
    for name in FILES[language]:
        for line in (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
            row = json.loads(line)
            if "expect" in row:
                yield row["text"], row["expect"]
            elif row["intent"] in SETTING and names_a_timer_and_one_length(row):
                yield row["text"], "timer 2"
            elif row["intent"] not in RESETTING:
                yield row["text"], "other set" if row["intent"] in SETTING else "not set"


async def measure(folder: Path, language: str, misses: bool) -> None:
    results: dict[tuple[str, str], list[bool]] = defaultdict(list)
    times_ms = []
    with tempfile.TemporaryDirectory() as data_dir:
        settings = Settings.model_validate({"language": language, "data_dir": data_dir})
        async with Robot(settings, SystemClock(), simulated=True, instant=True) as robot:
            commands = Matcher(robot.locale, settings.name, robot.skills.all, robot.toolbox.all())
            services = robot.desk_dialogue().services_at(robot.clock.now())
            for text, expect in rows(folder, language):
                began = time.thread_time()
                command = commands.match(text, services)
                times_ms.append((time.thread_time() - began) * 1000)
                half = HALVES[zlib.crc32(text.encode()) % 2]
                right = MEASURES[expect][1](command, text)
                results[expect, half].append(right)
                if misses and not right and half == HALVES[0]:
                    print(f"  missed ({expect}): {text} -> {command}")
    for expect, (meaning, _) in MEASURES.items():
        if (expect, HALVES[0]) in results:
            shares = (
                f"{half} {_share(results[expect, half])}"
                for half in HALVES
                if results[expect, half]
            )
            print(f"{language} {expect:9} {meaning:28} {'   '.join(shares)}")
    print(
        f"{language} one match, CPU: median {median(times_ms):.2f} ms,"
        f" 99th percentile {quantiles(times_ms, n=100)[-1]:.2f} ms, longest {max(times_ms):.0f} ms"
    )


def _share(results: list[bool]) -> str:
    return f"{sum(results):3}/{len(results):<3} {sum(results) / len(results):6.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description="The offline commands on real requests.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--misses", action="store_true", help="list those of the first half")
    options = parser.parse_args()
    for language in FILES:
        asyncio.run(measure(options.data, language, options.misses))


if __name__ == "__main__":
    main()
