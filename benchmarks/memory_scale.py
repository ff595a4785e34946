"""Import, start-up, recall and forgetting, on stores of 10,000 and 100,000 spoken turns.

    python -m benchmarks.memory_scale DATA [--language ja] [--sizes N...]

The stores repeat real conversations, 40 turns a day up to today. English takes the LoCoMo files
that benchmarks.recall describes, and asks their questions. Japanese takes realpersonachat_ja.jsonl
(RealPersonaChat, Yamashita et al. 2023, CC BY-SA 4.0), and asks the questions in its chats. Every
fourth question gets a date. Times are CPU time; indexing 100,000 English turns takes minutes.
"""

import argparse
import json
import resource
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from benchmarks.recall import robot_memory
from robot.core.clocks import SystemClock
from robot.core.events import Events
from robot.core.services import Asker
from robot.core.settings import Settings
from robot.skills.memory.recall import recall
from robot.skills.memory.store import Store

TURNS_A_DAY = 40
QUESTIONS = 200
DATES = {"en": ["Yesterday, ", "Last week, ", "Last year, "], "ja": ["昨日、", "先週、", "去年、"]}
FORGOTTEN = {"en": "pottery", "ja": "ラーメン"}


def read(data: Path, language: str) -> tuple[list[dict[str, str]], list[str]]:
    """Turns, and questions about them."""
    if language == "en":
        files = [json.loads(path.read_text()) for path in sorted(data.glob("locomo_*.json"))]
        turns = [turn for file in files for turn in file["turns"]]
        questions = [each["question"] for file in files for each in file["questions"]]
    else:
        pairs = map(json.loads, (data / "realpersonachat_ja.jsonl").read_text().splitlines())
        turns = [turn for pair in pairs for chat in pair["sessions"] for turn in chat["turns"]]
        questions = [turn["text"] for turn in turns if turn["text"].endswith("？")]
    dates = cycle(prefix for date in DATES[language] for prefix in (date, "", "", ""))
    return turns, [next(dates) + text for text in questions[:: len(questions) // QUESTIONS]]


def write_messages(path: Path, turns: list[dict[str, str]], size: int) -> None:
    start = datetime.now(UTC) - timedelta(days=size // TURNS_A_DAY)
    with path.open("w") as file:
        for number, turn in enumerate(islice(cycle(turns), size)):
            day, minute = divmod(number, TURNS_A_DAY)
            moment = (start + timedelta(days=day, minutes=minute)).isoformat()
            said = {"role": "user", "speaker": turn["speaker"], "text": turn["text"]}
            print(json.dumps({"kind": "message", "time": moment, **said}), file=file)


def cpu_ms(work: Callable[[], object]) -> float:
    """Of this process, and of the children that it waits for."""

    def used_s() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    before = used_s()
    work()
    return (used_s() - before) * 1000


def measure(folder: Path, language: str, questions: list[str]) -> str:
    settings = Settings.model_validate({"data_dir": str(folder), "language": language})

    def start() -> None:
        with closing(Store(settings, SystemClock(), Events())) as store:
            store.recent(30)

    start_ms = median(cpu_ms(start) for _ in range(9))
    with closing(Store(settings, SystemClock(), Events())) as store:
        store.meanings.load()
        asker = Asker(store.now())
        recalls = [cpu_ms(partial(recall, store, q, asker)) for q in questions]
        size_mb = store.file.path.stat().st_size / 2**20
        forget_ms = cpu_ms(partial(store.forget, FORGOTTEN[language]))
    return (
        f"start-up {start_ms:.1f} ms; recall {median(recalls):.1f} ms"
        f" (95% within {quantiles(recalls, n=20)[-1]:.1f});"
        f" forgetting a topic {forget_ms / 1000:.1f} s; file {size_mb:.0f} MiB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--language", choices=list(DATES), default="en")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    options = parser.parse_args()
    turns, questions = read(options.data, options.language)
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as name:
            folder, messages = Path(name), Path(name, "messages.jsonl")
            write_messages(messages, turns, size)
            importing = partial(robot_memory, folder, "import", messages, language=options.language)
            import_ms = cpu_ms(importing)
            print(f"{size:,} turns: import {import_ms / size:.2f} ms a turn;", end=" ")
            print(measure(folder, options.language, questions), flush=True)


if __name__ == "__main__":
    main()
