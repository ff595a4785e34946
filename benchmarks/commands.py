"""What the robot makes of real requests with no model, and what that costs.

    python -m benchmarks.commands DATA [--misses]

DATA holds by_skill_en.jsonl and by_skill_ja.jsonl, with rows of {"text", "skill"}, and en.jsonl and
ja.jsonl, with rows of {"text", "expect"}: all from MASSIVE (Amazon, CC BY 4.0) and CLINC150 (Larson
et al. 2019, CC BY 3.0). timers_en.jsonl has rows of {"text", "intent"} from TOPv2 (Chen et al.
2020) and Home Assistant's intents (CC BY 4.0). The sentences in talk/ are model-written.

It measures the rows that training/rows.py holds out. `--misses` runs the development rows instead,
which the classifier has seen, and lists those that go wrong.
"""

import argparse
import asyncio
import re
import tempfile
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean, median, quantiles

from robot.app.assembly import Robot
from robot.core.answers import Json
from robot.core.clocks import SystemClock
from robot.core.settings import Settings
from robot.kit.command import Command
from robot.language import Locale
from robot.mind.understanding import Understander
from robot.mind.utterance import Utterance
from training import rows

SKILLS = ("timers", "lists", "sums", "clock", "volume", "weather")
TAKEN, ACTED, HINTED = "taken by the right skill", "acted on with a call", "only given a hint"

Checks = dict[str, Callable[[Command], object]]  # a row of the report, and what counts for it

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


def gives_one_length(row: Json) -> bool:
    lengths = [text for kind, text in row.get("spans", ()) if kind == "DATE_TIME"]
    one = "total_seconds" in row.get("slots", ()) or (len(lengths) == 1 and seconds_in(lengths[0]))
    is_a_delay = "conversation_command" in row.get("slots", ())  # "lights off in five minutes"
    return bool(one) and row["intent"] in ("CREATE_TIMER", "HassStartTimer") and not is_a_delay


def arguments(command: Command, tool: str) -> list[Json]:
    return [call.arguments for call in command.calls if call.name == tool]


def is_taken(command: Command) -> bool:
    return command != Command()


def opens_like(command: Command, key: str, *values: str) -> bool:
    """Whether its reply begins as the sentence `key` does, in some language."""
    sentences = (Locale(each).say(key, **dict.fromkeys(values, "|")) for each in rows.LANGUAGES)
    return command.reply.startswith(tuple(sentence.partition("|")[0] for sentence in sentences))


def is_a_hint(command: Command) -> bool:
    return opens_like(command, "mind.try_saying", "example")


def tells_local_time(command: Command) -> bool:
    return {} in arguments(command, "get_date_time") and opens_like(command, "clock.time", "time")


def checks_of_skill(skill: str) -> Checks:
    return {
        f"{skill}: {TAKEN}": lambda c: c.skill == skill,
        f"{skill}: {ACTED}": lambda c: c.skill == skill and c.calls,
        f"{skill}: {HINTED}": lambda c: c.skill == skill and is_a_hint(c),
    }


def checks_of_timer(seconds: float) -> Checks:
    def is_set(command: Command) -> bool:
        return [given["seconds"] for given in arguments(command, "set_timer")] == [seconds]

    return {"a timer with its length: set rightly": is_set}


def public_cases(data: Path, language: str) -> Iterator[tuple[str, Checks]]:
    for row in rows.read(data / f"by_skill_{language}.jsonl"):
        if row["skill"] in SKILLS:
            yield row["text"], checks_of_skill(row["skill"])
        elif row["skill"] == "none":
            yield (
                row["text"],
                {"unrelated: acted on": lambda c: c.calls, "unrelated: taken": is_taken},
            )
    for row in rows.read(data / f"{language}.jsonl"):
        if row["expect"] == "elsewhere":
            yield row["text"], {"another place or day: given the local time": tells_local_time}
    if language == "en":
        for row in filter(gives_one_length, rows.read(data / "timers_en.jsonl")):
            yield row["text"], checks_of_timer(seconds_in(row["text"]))


def cases(data: Path, language: str, development: bool) -> list[tuple[str, Checks]]:
    public = public_cases(data, language)
    if development:
        return [case for case in public if rows.is_for_development(case[0])]
    talk = (Path(__file__).parent / "talk" / f"{language}.txt").read_text(encoding="utf-8")
    left_alone: Checks = {"talk that sounds like a command: left alone": lambda c: not is_taken(c)}
    held_out = [case for case in public if rows.is_held_out(case[0], language)]
    return [*held_out, *((text, left_alone) for text in talk.splitlines())]


async def measure(
    robot: Robot, language: str, chosen: list[tuple[str, Checks]], show: bool
) -> None:
    results: dict[str, list[bool]] = defaultdict(list)
    times_ms = []
    dialogue = robot.desk_dialogue()
    for text, checks in chosen:
        began = time.process_time()
        understood = await robot.mind.understand(dialogue, Utterance(text, language))
        times_ms.append((time.process_time() - began) * 1000)
        command = understood.command or Command()
        for name, check in checks.items():
            results[name].append(counts := bool(check(command)))
            if show and HINTED not in name and counts == name.startswith(("unrelated", "another")):
                print(f"  {name}: {text} -> {command.skill} {command.calls} {command.reply}")
    for name, counted in sorted(results.items()):
        print(f"{language} {name:45} {sum(counted):4}/{len(counted):<4} {mean(counted):6.1%}")
    for name in (TAKEN, ACTED, HINTED):
        share = mean(mean(results[f"{skill}: {name}"]) for skill in SKILLS)
        print(f"{language} {f'mean of the skills: {name}':55} {share:6.1%}")
    slowest = quantiles(times_ms, n=100)[-1]
    print(f"{language} CPU: median {median(times_ms):.1f} ms, 99th percentile {slowest:.1f} ms")


def memory_mib(robot: Robot, settings: Settings) -> float:
    """Of the compiled grammar and the weights. Under another name, nothing comes from a cache."""
    renamed = settings.model_copy(update={"name": "Another"})
    tracemalloc.start()
    Understander(renamed, robot.skills.all, robot.toolbox, robot.clock, has_model=False)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most / 2**20


async def run(data: Path, language: str, misses: bool) -> None:
    with tempfile.TemporaryDirectory() as data_dir:
        tables = {"language": language, "data_dir": data_dir, "weather": {"place": "Tokyo"}}
        settings = Settings.model_validate(tables)
        async with Robot(settings, SystemClock(), simulated=True, instant=True) as robot:
            await measure(robot, language, cases(data, language, misses), misses)
            print(f"{language} memory: {memory_mib(robot, settings):.0f} MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Understanding with no model, on real requests.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--misses", action="store_true", help="run and list the development rows")
    options = parser.parse_args()
    for language in rows.LANGUAGES:
        asyncio.run(run(options.data, language, options.misses))


if __name__ == "__main__":
    main()
