"""One request to the model, and what is left out of it when the model's context is small."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from robot.core.answers import Json
from robot.core.tool import Tool
from robot.mind import prompt
from robot.mind.history import PastTurn, Step, step_messages
from robot.mind.model import tokens
from robot.mind.model.failures import Cause, ModelError
from robot.mind.passages import telling_lines

CONTEXT_TOKENS = 4096  # Ollama's default, past which it cuts a request in silence
REPLY_TOKENS = 300
TOOLS_SHARE_TOKENS = 2900  # what the default skills' tools may cost together
LEAST_ROOM_TOKENS = 500  # beside the opening and the tools
_LEAST_RESULT_TOKENS = 40
_TURNS_AT_A_TIME = 3  # so that a server's cache of the history outlasts a turn
_CUT = "… [Cut: the rest did not fit.]"
_NO_TOOLS_NOW = "You have no tools for now. If something is still to be done, say that it is not."


@dataclass(frozen=True)
class Briefing:
    opening: Json
    note: str
    passages: str
    heard: str
    offered: Mapping[str, Tool] = field(default_factory=dict)
    choice: str = "auto"
    past: Sequence[PastTurn] = ()
    steps: tuple[Step, ...] = ()
    said: str = ""
    jpegs: Sequence[bytes] = ()
    result_tokens: int | None = None  # what each result is cut to

    def body(self) -> Json:
        return {"messages": self._messages()} | prompt.tools(self.offered, self.choice)

    def without_tools(self) -> "Briefing":
        if not self.offered:
            return self
        past = [turn.without_calls() for turn in self.past]
        return replace(self, offered={}, past=past, note=f"{self.note} {_NO_TOOLS_NOW}")

    def _can_be_fitted(self) -> bool:
        """False if the owner's own tools or persona need a larger context in any case."""
        fixed = replace(self, past=(), passages="", heard="", steps=(), jpegs=())
        return fixed._room() >= LEAST_ROOM_TOKENS

    def fitted(self) -> "Briefing":
        """The request and this turn's results come first, then passages, then the history."""
        if not self._can_be_fitted():
            return self
        bare = replace(self, past=(), passages="")._with_the_turn_fitted()
        room = bare._room()
        past = self.past if bare.offered else self.without_tools().past
        for_the_past = min(_cost(past[-_TURNS_AT_A_TIME:]), room // 3)
        passages = telling_lines(self.passages, self.heard, room - for_the_past)
        briefing = replace(bare, passages=passages)
        return replace(briefing, past=_latest(past, briefing._room()))

    def _with_the_turn_fitted(self) -> "Briefing":
        if fitted := self._with_results_cut():
            return fitted
        # With no tools it cannot call again what it no longer sees.
        for first in range(len(self.steps) or 1):
            if fitted := replace(
                self.without_tools(), steps=self.steps[first:]
            )._with_results_cut():
                return fitted
        raise ModelError(Cause.TOO_LONG, "for a server with more context, raise llm.history_chars")

    def _with_results_cut(self) -> "Briefing | None":
        if self._room() >= 0:
            return self
        results = (a.as_result()["content"] for step in self.steps for a in step.attempts)
        costs = sorted(map(tokens.in_text, results))
        room = self._room() + sum(costs)
        for at, cost in enumerate(costs):  # small results stay whole, and the rest share alike
            if cost > (share := room // (len(costs) - at)):
                return replace(self, result_tokens=share) if share >= _LEAST_RESULT_TOKENS else None
            room -= cost
        return None

    def _room(self) -> int:
        body = self.body()
        used = tokens.in_tools(body) + tokens.in_messages(body["messages"])
        return CONTEXT_TOKENS - REPLY_TOKENS - used

    def _messages(self) -> list[Json]:
        return [
            self.opening,
            *(message for turn in self.past for message in turn.messages()),
            prompt.request(self.note, self.passages, self.heard),
            *map(self._cut, step_messages(self.steps, self.said)),
            *([prompt.pictures(self.jpegs)] if self.jpegs else []),
        ]

    def _cut(self, message: Json) -> Json:
        most, text = self.result_tokens, message["content"]
        if message["role"] != "tool" or most is None or tokens.in_text(text) <= most:
            return message
        start = tokens.start_of(text, most - tokens.in_text(_CUT))
        return message | {"content": start.rstrip() + _CUT}


def _cost(turns: Sequence[PastTurn]) -> int:
    return sum(tokens.in_messages(turn.messages()) for turn in turns)


def _latest(turns: Sequence[PastTurn], room: int) -> list[PastTurn]:
    kept: list[PastTurn] = []
    for turn in reversed(turns):
        fitting = (form for form in (turn, turn.without_calls()) if _cost([form]) <= room)
        if not (form := next(fitting, None)):
            break
        kept.insert(0, form)
        room -= _cost([form])
    spare = (len(kept) - len(turns)) % _TURNS_AT_A_TIME
    return kept[spare:] if len(kept) - spare >= _TURNS_AT_A_TIME else kept
