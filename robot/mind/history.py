"""The conversation as the model reads it. It holds whole turns, so every call keeps its answer."""

import json
import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum
from typing import Any

from robot.core.answers import Call, Json

# Messages carry no dates, so an old "today" would mislead. Recall brings those back, dated.
KEEP_FOR = timedelta(hours=12)
NOTHING_SAID = "…"  # servers refuse an empty message, and some refuse two in a row from the user
_NOT_RUN = {"error": "Not run: the turn ended first."}


def new_call_id() -> str:
    return secrets.token_hex(5)[:9]  # Mistral takes nine letters and digits, and nothing else


class Flaw(Enum):
    """Why a model's arguments cannot be used: what it is told, and the key of what is said."""

    NO_OBJECT = "The arguments were not a JSON object. Call it again.", "mind.bad_arguments"
    TOO_LONG = "The arguments were too long. Call it with shorter ones.", "model.long_arguments"
    TOO_DEEP = (
        "The arguments were nested too deeply. Call it with flatter ones.",
        "mind.bad_arguments",
    )


@dataclass
class Attempt:
    """One call. It has a result from the start, so the history is valid wherever a turn stops."""

    call: Call
    id: str = field(default_factory=new_call_id)
    extra: Json = field(default_factory=dict)  # what the server must get back unchanged
    flaw: Flaw | None = None
    result: Any = field(default_factory=_NOT_RUN.copy)

    def as_tool_call(self) -> Json:
        function = {"name": self.call.name or "unnamed", "arguments": _json(self.call.arguments)}
        return {"id": self.id, "type": "function", "function": function, **self.extra}

    def as_result(self) -> Json:
        return {"role": "tool", "tool_call_id": self.id, "content": _json(self.result)}


@dataclass(frozen=True)
class Step:
    """One round of calls."""

    attempts: tuple[Attempt, ...]
    said_chars: int = 0  # how much of the reply came before the calls
    extra: Json = field(default_factory=dict)


@dataclass(frozen=True)
class PastTurn:
    time: datetime
    heard: str
    reply: str
    steps: tuple[Step, ...] = ()

    def without_calls(self) -> "PastTurn":
        return PastTurn(self.time, self.heard, self.reply)

    def messages(self) -> list[Json]:
        closing = self.reply[self.steps[-1].said_chars if self.steps else 0 :].strip()
        return [
            {"role": "user", "content": self.heard},
            *step_messages(self.steps, self.reply),
            {"role": "assistant", "content": closing or NOTHING_SAID},
        ]

    @property
    def chars(self) -> int:
        return len(_json(self.messages()))


def step_messages(steps: tuple[Step, ...], reply: str) -> list[Json]:
    messages, start = [], 0
    for step in steps:
        calls = [attempt.as_tool_call() for attempt in step.attempts]
        text = reply[start : step.said_chars].strip()
        messages.append({"role": "assistant", "tool_calls": calls, **step.extra, "content": text})
        messages += [attempt.as_result() for attempt in step.attempts]
        start = step.said_chars
    return messages


class History:
    def __init__(self, max_chars: int) -> None:
        self._max_chars = max_chars
        self._turns: list[PastTurn] = []

    def add(self, turn: PastTurn) -> None:
        if turn.chars > self._max_chars / 2:  # large results: the words are what matters later
            turn = turn.without_calls()
        self._turns.append(turn)
        sizes = [past.chars for past in self._turns]
        if sum(sizes) > self._max_chars:
            # Cut well below the limit, so that a server's cache of the opening lasts many turns.
            while sum(sizes) > self._max_chars * (0.6 if len(sizes) > 1 else 1):
                del sizes[0], self._turns[0]

    def clear(self) -> None:
        self._turns.clear()

    def turns(self, now: datetime) -> list[PastTurn]:
        return [turn for turn in self._turns if now - turn.time < KEEP_FOR]


def _json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, default=str)
