"""python -m benchmarks.soak [TURNS]: a day of audio with seeded faults, faster than real time.

One unbroken recording goes through the real ear, conversation, mind, memory and servo loop. The
sound devices run in real time in a virtual room, so only every tenth reply is spoken on them.
"""

import asyncio
import gc
import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import closing

import numpy as np
import psutil

from benchmarks.latency.clips import COMMANDS, FLUENT
from robot.app.assembly import Robot
from robot.app.replay import Player
from robot.core.clocks import SystemClock
from robot.core.events import TurnFinished
from robot.core.settings import Settings
from robot.hearing.ear import Ear
from robot.skills.memory.store import Store
from robot.voice import Vocaliser, open_audio
from tests.support.llm import Raw, Refusal, ScriptedLLM, chunk
from tests.support.room import RATE, Room
from tests.support.speech import silence, spoken

TURN_EVERY_S = 86.4  # a thousand in a day
ALOUD_EVERY = 10
MODEL_DEADLINE_S = 3
HUNG_AFTER_S = 60
WARM_UP = 0.2  # of the run
FLAT = 0.05

chance = random.Random(1)
faults: Counter[str] = Counter()
MODEL_FAULTS = {
    "model error": 500,
    "model rate limit": Refusal(429, "Slow down.", "rate_limit_exceeded"),
    "model stall": Raw([MODEL_DEADLINE_S + 1]),
    "model stream cut": Raw([chunk(content="It is"), "data: {"]),
    "model unknown tool": [("fly", {})],
}


def model(request: dict) -> object:
    if chance.random() < 0.15:
        faults[name := chance.choice(list(MODEL_FAULTS))] += 1
        return MODEL_FAULTS[name]
    if request["messages"][-1]["role"] == "user" and chance.random() < 0.3:
        return [("turn_pan_tilt", {"pan": chance.randint(-120, 120)})]
    return f"There are {chance.randint(2, 9999)} reasons."


def upset_the_bus(robot: Robot) -> None:
    chip = robot.body.chip
    name = chance.choices(["", "bus glitch", "brown-out", "bus unplugged"], [85, 5, 5, 5])[0]
    chip.unplugged = name == "bus unplugged"
    if name == "bus glitch":
        chip.glitch(chance.randint(1, 6))
    elif name == "brown-out":
        chip.brown_out()
    faults.update([name] if name else [])


def upset_the_devices(room: Room) -> None:
    if (draw := chance.random()) < 0.2:
        faults["sound server restart"] += 1
        room.stop_server()
        room.start_server()
    elif draw < 0.3:
        faults["sound server freeze"] += 1
        with room.frozen():
            time.sleep(3)


def day(turns: int, robot: Robot) -> Iterator[np.ndarray]:
    hiss = np.random.default_rng(1)
    for _ in range(turns):
        upset_the_bus(robot)
        request = spoken(chance.choice(FLUENT + COMMANDS))
        speech = np.concatenate([spoken("Hey Jarvis,"), silence(0.1), request])
        sound = hiss.normal(0, 0.002, round(TURN_EVERY_S * RATE)).astype(np.float32)
        sound[-len(speech) :] += speech
        yield sound


async def say(speaker: Vocaliser, text: str) -> bool:
    speech = speaker.begin()
    speech.add(text)
    speech.end()
    speech.release()
    return await speech.finished()


def usage() -> tuple[float, int, int]:
    gc.collect()
    process = psutil.Process()
    return process.memory_info().rss / 2**20, process.num_threads(), process.num_fds()


async def soak(turns: int, settings: Settings, llm: ScriptedLLM, room: Room) -> bool:
    routes, played, samples = Counter(), Counter(), []
    signals: deque = deque()
    began = time.monotonic()
    async with Robot(settings, SystemClock(), simulated=True) as robot:
        with (
            closing(Ear(settings, robot.events, signals.append)) as ear,
            closing(open_audio(settings, robot.events)) as audio,
            closing(Vocaliser(settings, audio, robot.volume, robot.events)) as speaker,
        ):
            robot.services[Store].start_indexing()
            async with asyncio.timeout(None) as hung:
                async for event in Player(robot, ear, signals).play(day(turns, robot)):
                    hung.reschedule(asyncio.get_running_loop().time() + HUNG_AFTER_S)
                    if not isinstance(event, TurnFinished):
                        continue
                    routes[str(event.route)] += 1
                    for record in (llm.requests, llm.request_times, llm.headers):
                        record.clear()
                    if routes.total() % ALOUD_EVERY == 0:
                        played[await say(speaker, event.reply)] += 1
                        samples.append(usage())
                        print(routes.total(), *map(round, samples[-1]), file=sys.stderr)
                        upset_the_devices(room)
            print(f"{ear.now / 3600:.1f} h of audio in {(time.monotonic() - began) / 60:.0f} min")
    print(f"{routes.total()} turns of {turns}: {dict(routes)}. Faults: {dict(faults)}")
    print(f"Replies played whole: {played[True]} of {played.total()}")
    print(f"Invalid histories: {len(llm.invalid)}")
    return is_flat(samples) and not llm.invalid and routes.total() >= 0.99 * turns


def is_flat(samples: list[tuple[float, int, int]]) -> bool:
    """The tenth of the run after the warm-up, against the last tenth."""
    start, tenth = round(WARM_UP * len(samples)), max(len(samples) // 10, 1)
    flat = True
    for index, name in enumerate(("MiB", "threads", "open files")):
        values = [sample[index] for sample in samples]
        early = statistics.median(values[start : start + tenth])
        late = statistics.median(values[-tenth:])
        print(f"{name}: {early:.0f} after the warm-up, {late:.0f} at the end")
        flat &= late <= early * (1 + FLAT)
    return flat


def main() -> None:
    turns = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as folder, ScriptedLLM(model) as llm, Room() as room:
        os.environ.update(room.env)
        tables = {"base_url": llm.base_url, "deadline_s": MODEL_DEADLINE_S, "daily_requests": 0}
        settings = Settings.model_validate({"data_dir": folder, "llm": tables})
        sys.exit(not asyncio.run(soak(turns, settings, llm, room)))


main()
