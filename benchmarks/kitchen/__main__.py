"""Plays the wake word and a sentence through the real ear and mind, with no language model.

A clip is right if it leads to what its sentence leads to when typed, in the same household. Any
other tool call is a wrong action, even one that only reads.
Usage: python -m benchmarks.kitchen DATA [--language en] [--part tuning] [--misses]
"""

import argparse
import asyncio
import socket
import time
from collections import deque
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import cache
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.kitchen.clips import PLACES, SCRIPT, VOICES, Clip, clips
from robot.app.replay import Player
from robot.core.events import Events, TurnFinished, Woken
from robot.core.settings import Settings
from robot.hearing.ear import Ear
from tests.support.clock import VirtualClock
from tests.support.robot import typed_robot

STT = {"engine": "faster-whisper"}
PARTS = ("tuning", "held out")


@dataclass(frozen=True)
class Result:
    clip: Clip
    typed: TurnFinished
    turns: list[TurnFinished]
    woken: bool
    cpu_s: float

    @property
    def right(self):
        if not self.clip.is_command:
            return not self.taken
        return [outcome(turn) for turn in self.turns] == [outcome(self.typed)]

    @property
    def taken(self):
        """For a command that was not said."""
        return [t for t in self.turns if t.route == "command" and outcome(t) != outcome(self.typed)]

    @property
    def wrong_action(self):
        return any(turn.calls for turn in self.taken)


def outcome(turn):
    calls = [f"{call.name} {sorted(call.arguments.items())}".casefold() for call in turn.calls]
    return calls or turn.reply


@cache
def unanswered():
    """A port of our own, at which nothing listens."""
    port = socket.socket()
    port.bind(("127.0.0.1", 0))
    return port


def offline():
    """A misheard sentence must reach no hosted service."""
    url = f"http://127.0.0.1:{unanswered().getsockname()[1]}"
    return {"radio": {"directory_url": ""}, "weather": {"forecast_url": url, "geocoding_url": url}}


@asynccontextmanager
async def household(language):
    with TemporaryDirectory() as folder:
        tables = {"language": language, "data_dir": folder, **offline()}
        async with typed_robot(clock=VirtualClock(), **tables) as robot:
            for line in SCRIPT[language]["before"]:
                await robot.hear(line)
            robot.dialogue = robot.desk_dialogue()  # the player's starts empty too
            yield robot


async def played(all_clips, language, data):
    signals, typed = deque(), {}
    with closing(
        Ear(Settings(language=language, stt=STT), Events(), signals.append, live=True)
    ) as ear:
        for clip in all_clips:
            if clip.sentence not in typed:
                async with household(language) as robot:
                    typed[clip.sentence] = await robot.hear(clip.sentence)
                assert typed[clip.sentence].route == "command" or not clip.is_command, clip
            samples = clip.samples(data)
            async with household(language) as robot:
                began = time.process_time()
                events = [event async for event in Player(robot, ear, signals).play([samples])]
                cpu_s = time.process_time() - began
            turns = [event for event in events if isinstance(event, TurnFinished)]
            woken = any(isinstance(event, Woken) for event in events)
            yield Result(clip, typed[clip.sentence], turns, woken, cpu_s)


def show(title, flags):
    print(f"  {title:44}{sum(flags)} of {len(flags)} ({sum(flags) / max(len(flags), 1):.1%})")


def report(results, voices):
    for place in PLACES:
        here = [one for one in results if one.clip.place == place]
        commands = [one for one in here if one.clip.is_command]
        show(f"woken, {place}", [one.woken for one in here])
        show(f"commands obeyed, {place}", [one.right for one in commands])
        for voice in voices:
            show(f"  {voice}", [one.right for one in commands if one.clip.voice == voice])
    show("a wrong action, of all clips", [one.wrong_action for one in results])
    others = [one for one in results if not one.clip.is_command]
    show("other speech taken for a command", [not one.right for one in others])
    print(f"  CPU for a clip: median {median(one.cpu_s for one in results):.2f} s", flush=True)


def is_chosen(clip, options):
    return options.voice in (None, clip.voice) and options.place in (None, clip.place)


async def main(options):
    for language in options.language or SCRIPT:
        for part in options.part or PARTS:
            print(f"{language}, {part}", flush=True)
            chosen = [clip for clip in clips(language, part) if is_chosen(clip, options)]
            results = []
            async for one in played(chosen, language, options.data):
                results.append(one)
                if options.misses and not one.right:
                    heard = [turn.heard for turn in one.turns] if one.woken else "not woken"
                    mark, clip = "!" if one.wrong_action else " ", one.clip
                    print(f" {mark} {clip.place} {clip.voice}: {clip.sentence} {heard}", flush=True)
            report(results, VOICES[language, part])


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data")
    parser.add_argument("--language", action="append", choices=SCRIPT)
    parser.add_argument("--part", action="append", choices=PARTS)
    parser.add_argument("--voice", help="only this one")
    parser.add_argument("--place", choices=PLACES)
    parser.add_argument("--misses", action="store_true", help="list the clips that go wrong")
    asyncio.run(main(parser.parse_args()))
