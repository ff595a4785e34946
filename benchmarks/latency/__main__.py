"""python -m benchmarks.latency [--pipecat PYTHON] [--other CHECKOUT] [--quick] [PART...]"""

import argparse
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.latency import clips
from benchmarks.latency.subject import Subject, Turn
from robot.models import fetch
from tests.support.browser import chromium_options
from tests.support.cli import ROBOT
from tests.support.people import SENTENCES
from tests.support.speech import VOICE, silence, spoken

HERE = Path(__file__).parent
JAPANESE_REPLY = "いい質問ですね。短くお答えします。"


@dataclass(frozen=True)
class Plan:
    voice: str
    quick: bool
    most_turns: int | None  # of each kind

    def fluent(self, texts: tuple[str, ...], language: str = "en") -> list[clips.Clip]:
        return clips.fluent(texts[: self.most_turns], self.voice, language)


def pipecat(python: str, plan: Plan) -> None:
    models = [fetch("whisper-base"), fetch("en_US-ljspeech-medium")]
    command = [python, HERE / "pipecat_bot.py", *models]
    questions = plan.fluent(clips.FLUENT)
    with Subject(wake=None).running(command, questions[0]) as subject:
        if plan.quick:
            _measure("Pipecat, fluent", subject, questions, 1)
        else:
            _converse("Pipecat", subject, plan)
        _print_idle("Pipecat", subject)


def other_robot(checkout: Path, plan: Plan) -> None:
    questions = plan.fluent(clips.FLUENT[:6] if plan.quick else clips.FLUENT)
    with _robot(plan.voice, questions[0], PYTHONPATH=str(checkout.resolve())) as subject:
        _measure(f"{checkout}, fluent", subject, questions, 1)
        _print_idle(str(checkout), subject)


def english(plan: Plan) -> None:
    with _robot(plan.voice, plan.fluent(clips.FLUENT)[0]) as subject:
        _converse("robot", subject, plan)
        _measure("robot, offline command", subject, plan.fluent(clips.COMMANDS), 0)
        _print_idle("robot", subject)


def page(plan: Plan) -> None:
    """Closed and open by turns, so that a drift in the machine's speed falls on both."""
    questions = plan.fluent(clips.FLUENT)
    closed, opened = [], []
    with _robot(plan.voice, questions[0]) as subject:
        address = subject.daemon.logs(r"The page is at (\S+)")[1]
        for half in [questions[:3]] if plan.quick else (questions[:6], questions[6:]):
            closed += subject.turns(half, 1)
            with _browser(address):
                opened += subject.turns(half, 1)
    _print_waits("robot, page closed", closed)
    _print_waits("robot, page open", opened)


def people(plan: Plan) -> None:
    """With nobody enrolled and with four, by turns, so that a drift in speed falls on both."""
    said = {"model turn": (clips.FLUENT, 1), "offline command": (clips.COMMANDS, 0)}
    turns, memory_mib = defaultdict(list), {}
    with tempfile.TemporaryDirectory() as nobody, tempfile.TemporaryDirectory() as four:
        _enrol_four(four, plan.voice)
        for folder in (nobody, four) if plan.quick else (nobody, four, four, nobody):
            warm_up = plan.fluent(clips.FLUENT)[0]
            with _robot(plan.voice, warm_up, ROBOT_DATA_DIR=folder) as subject:
                for kind, (texts, rounds) in said.items():
                    turns[folder, kind] += subject.turns(plan.fluent(texts), rounds)
                memory_mib[folder] = subject.idle()[1]
    for kind in said:
        _print_waits(f"nobody enrolled, {kind}", turns[nobody, kind])
        _print_waits(f"four enrolled, {kind}", turns[four, kind])
        plain_s, known_s = (
            statistics.median(t.wait_s for t in turns[f, kind]) for f in (nobody, four)
        )
        print(f"    {known_s / plain_s - 1:+.1%}")
    plain_mib, known_mib = memory_mib[nobody], memory_mib[four]
    print(f"four enrolled, idle: {known_mib:.0f} MiB, {known_mib - plain_mib:+.0f} over nobody")


def _enrol_four(data_folder: str, voice: str) -> None:
    """The voice that asks, and the same at three other speeds."""
    with tempfile.TemporaryDirectory() as folder:
        for name, rate in {"Ann": 16000, "Ben": 12000, "Cat": 14000, "Dan": 19000}.items():
            files = [Path(folder, f"{number}.wav") for number in range(len(SENTENCES))]
            for file, text in zip(files, SENTENCES, strict=True):
                soundfile.write(file, spoken(text, "en", voice), rate)
            command = [ROBOT, "people", "add", name, *(f"--voice={file}" for file in files)]
            subprocess.run(command, check=True, env=os.environ | {"ROBOT_DATA_DIR": data_folder})


def japanese(plan: Plan) -> None:
    questions = plan.fluent(clips.JAPANESE, "ja")
    with _robot(plan.voice, questions[0], JAPANESE_REPLY, ROBOT_LANGUAGE="ja") as subject:
        _measure("Japanese, model turn", subject, questions, 1)
        if not plan.quick:
            commands = plan.fluent(clips.JAPANESE_COMMANDS, "ja")
            _measure("Japanese, offline command", subject, commands, 0)
        _print_idle("Japanese", subject)


def start_up(_: Plan) -> None:
    for command in ([ROBOT, "--help"], [sys.executable, "-c", "import openai"]):
        times = []
        for _run in range(9):
            began = time.perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            times.append(time.perf_counter() - began)
        print(f"{command[-1]}: median {statistics.median(times):.3f} s")


@contextmanager
def _robot(voice: str, warm_up: clips.Clip, *reply: str, **env: str) -> Iterator[Subject]:
    """Default settings, an empty memory, and the tool that Pipecat has too."""
    wake = np.concatenate([spoken("Hey Jarvis,", "en", voice), silence(0.1)])
    with tempfile.TemporaryDirectory() as folder:
        (settings := Path(folder, "config.toml")).write_text(
            f"data_dir = '{folder}'\ntools.folders = ['{HERE / 'tools'}']\n"
        )
        command = [ROBOT, "--config", settings, "run", "--mock"]
        with Subject(wake, *reply).running(command, warm_up, **env) as subject:
            yield subject


@contextmanager
def _browser(address: str) -> Iterator[None]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        browser.new_page().goto(address)
        time.sleep(3)
        yield
        browser.close()


def _converse(name: str, subject: Subject, plan: Plan) -> None:
    questions = plan.fluent(clips.FLUENT)
    turns = _measure(f"{name}, fluent", subject, questions, 1)
    hesitant = clips.hesitant(plan.voice)[: plan.most_turns]
    turns += _measure(f"{name}, hesitant", subject, hesitant, 1)
    _print_waits(f"{name}, model turn (both)", turns)
    if not plan.quick:
        _measure(f"{name}, one tool call", subject, questions, 2)


def _measure(name: str, subject: Subject, said: Sequence[clips.Clip], rounds: int) -> list[Turn]:
    logged = len(subject.daemon.lines)
    turns = subject.turns(said, rounds)
    _print_waits(name, turns)
    for turn in turns:
        if turn.wait_s == math.inf:
            print(f"    not counted as a reply: {turn.clip.text} (heard: {turn.heard})")
    _print_stages(subject.daemon.lines[logged:])
    return turns


def _print_waits(name: str, turns: Sequence[Turn]) -> None:
    waits = [turn.wait_s for turn in turns]
    print(
        f"{name}: median {statistics.median(waits):.3f} s, slowest {max(waits):.2f} s,",
        f"cut in on {sum(turn.cut_in for turn in turns)} of {len(turns)},",
        f"{sum(turn.requests for turn in turns)} requests, load {os.getloadavg()[0]:.1f}",
        flush=True,
    )


def _print_stages(log: Sequence[str]) -> None:
    """The robot's own account, in seconds since the end of speech."""
    stages = defaultdict(list)
    for line in log:
        if line.startswith("turn: "):
            for stage, seconds in re.findall(r"(\w+)=([\d.]+)", line):
                stages[stage].append(float(seconds))
    if stages:
        print("   ", *(f"{name} {statistics.median(s):.3f}" for name, s in stages.items()))


def _print_idle(name: str, subject: Subject) -> None:
    cpu, memory_mib = subject.idle()
    print(f"{name}, idle: {cpu:.1%} of a core, {memory_mib:.0f} MiB", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (english, page, people, japanese, start_up)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--pipecat", metavar="PYTHON", help="a Python that has Pipecat")
    parser.add_argument("--other", type=Path, metavar="CHECKOUT", help="another version to time")
    parser.add_argument("--quick", action="store_true", help="only the main figures")
    parser.add_argument("--turns", type=int, help="at most this many of each kind")
    parser.add_argument("--voice", default=VOICE, help="the Piper voice that asks")
    parser.add_argument("parts", nargs="*", default=parts, help=", ".join(parts))
    options = parser.parse_args()
    plan = Plan(options.voice, options.quick, options.turns)
    if options.pipecat:
        pipecat(options.pipecat, plan)
    if options.other:
        other_robot(options.other, plan)
    for name in options.parts:
        parts[name](plan)


if __name__ == "__main__":
    main()
