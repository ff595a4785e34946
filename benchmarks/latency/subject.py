"""A program in a virtual room, timed from outside: only its sound and its requests count."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import psutil
from rapidfuzz import fuzz, utils

from benchmarks.latency.clips import Clip
from tests.support.daemon import Daemon
from tests.support.llm import ScriptedLLM, said
from tests.support.room import Room

FIRST_TOKEN_S = 0.3
TOKENS_PER_S = 50
REPLY = "That is a good question. Here is a short answer."
BEEP_S = 0.4
QUIET_S = 1.5
ANSWER_WITHIN_S = 10
START_WITHIN_S = 240
IDLE_S = 20
SAME_WORDS = 70  # of 100: mishearing a word is not cutting in


@dataclass(frozen=True)
class Turn:
    clip: Clip
    wait_s: float  # infinite unless it was a true reply
    cut_in: bool
    heard: str
    requests: int


class Subject:
    def __init__(self, wake: np.ndarray | None, reply: str = REPLY) -> None:
        self._wake = np.zeros(0, np.float32) if wake is None else wake
        self._reply = reply
        self._calls_tool = False

    @contextmanager
    def running(self, command: Sequence[str], warm_up: Clip, **env: str) -> Iterator["Subject"]:
        with (
            ScriptedLLM(self._script, FIRST_TOKEN_S, TOKENS_PER_S) as self._llm,
            Room({"OPENAI_BASE_URL": self._llm.base_url}) as self._room,
            Daemon(self._room.env, command, **env) as self.daemon,
        ):
            deadline = time.monotonic() + START_WITHIN_S
            while self._turn(warm_up, model_rounds=1).wait_s == math.inf:
                if time.monotonic() > deadline or self.daemon.process.poll() is not None:
                    raise RuntimeError("It never answered the warm-up turn.")
            yield self

    def turns(self, clips: Sequence[Clip], model_rounds: int) -> list[Turn]:
        """0 rounds for offline commands, 1 for plain answers, and 2 for one tool call."""
        self._calls_tool = model_rounds == 2
        return [self._turn(clip, model_rounds) for clip in clips]

    def idle(self) -> tuple[float, float]:
        """The share of one core, and resident MiB, over the process tree in a silent room."""
        root = psutil.Process(self.daemon.process.pid)
        tree = [root, *root.children(recursive=True)]
        before = sum(sum(process.cpu_times()[:2]) for process in tree)
        time.sleep(IDLE_S)
        used = sum(sum(process.cpu_times()[:2]) for process in tree) - before
        return used / IDLE_S, sum(process.memory_info().rss for process in tree) / 2**20

    def _script(self, request: dict) -> object:
        if self._calls_tool and request["messages"][-1]["role"] == "user":
            return [("look_up", {"topic": "it"})]
        return self._reply

    def _turn(self, clip: Clip, model_rounds: int) -> Turn:
        began = time.monotonic()
        end = self._room.say(np.concatenate([self._wake, clip.samples]))
        self._wait_out_the_reply(began, end)
        sounds = self._room.sounds_after(began)
        first = next((s.start for s in sounds if s.start >= end or s.end - s.start >= BEEP_S), None)
        first = math.inf if first is None else first
        timed = zip(self._llm.request_times, self._llm.requests, strict=False)
        asked = [(at, request) for at, request in timed if at > began]
        answered = [request for at, request in asked if at + FIRST_TOKEN_S < first]
        heard = said(answered[-1]) if answered and _has_words(answered[-1]) else ""
        lost = bool(answered and clip.after_pause) and not _holds(heard, clip.after_pause)
        if model_rounds:
            had_result = bool(answered) and answered[-1]["messages"][-1]["role"] == "tool"
            true = _holds(heard, clip.text) and had_result == (model_rounds == 2)
        else:
            true = not asked and sum(s.end - s.start for s in sounds) > BEEP_S
        cut_in = lost or first < end
        return Turn(
            clip, first - end if true and not cut_in else math.inf, cut_in, heard, len(asked)
        )

    def _wait_out_the_reply(self, began: float, end: float) -> None:
        while True:
            sounds, now = self._room.sounds_after(began), time.monotonic()
            active = max([end, *self._llm.request_times[-1:], *(sound.end for sound in sounds)])
            answered = any(sound.start >= end for sound in sounds)
            if now > active + QUIET_S and (answered or now > end + ANSWER_WITHIN_S):
                return
            time.sleep(0.1)


def _has_words(request: dict) -> bool:
    """Pipecat asks the model even when it has recognised nothing."""
    return any(message["role"] == "user" for message in request["messages"])


def _holds(heard: str, words: str) -> bool:
    return fuzz.partial_ratio(words, heard, processor=utils.default_process) >= SAME_WORDS
