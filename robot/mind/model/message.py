"""Putting one streamed message together, from chunks that no two servers shape alike."""

import json
from dataclasses import dataclass, field

from robot.core.answers import Call, Json
from robot.core.nesting import is_too_deep
from robot.mind.history import Attempt, new_call_id
from robot.mind.model.thinking import ThinkingFilter
from robot.mind.text import well_formed

MAX_CALLS = 32
MAX_ARGUMENT_CHARS = 20_000


@dataclass
class WrittenCall:
    """One tool call, as the model wrote it."""

    name: str = ""
    arguments: str = ""
    id: str = field(default_factory=new_call_id)
    index: int | None = None
    extra: Json = field(default_factory=dict)

    def parsed(self) -> Json | None:
        """None if the arguments are no JSON object. Empty ones are vLLM's way to write {}."""
        if len(self.arguments) > MAX_ARGUMENT_CHARS:
            return None
        try:
            value = json.loads(self.arguments.strip() or "{}", parse_constant=str)
            if isinstance(value, str):  # encoded twice
                value = json.loads(value, parse_constant=str)
            value = {} if value is None else value
            if not isinstance(value, dict) or is_too_deep(value):
                return None
            text = json.dumps(value, ensure_ascii=False, allow_nan=False)
        except (ValueError, RecursionError):
            return None
        return dict(json.loads(well_formed(text)))

    def as_attempt(self) -> Attempt:
        # llama.cpp answers 500 for as long as broken arguments stay in the history.
        arguments = self.parsed()
        call = Call(well_formed(self.name), arguments or {})
        return Attempt(call, self.id, self.extra, readable=arguments is not None)


class Message:
    def __init__(self) -> None:
        self.calls: list[WrittenCall] = []
        self.extra: Json = {}  # what the server must get back unchanged
        self.finished = False
        self._thinking = ThinkingFilter()

    def add(self, chunk: Json) -> str:
        """Take in a chunk, and return the text to speak from it."""
        text = ""
        for choice in (chunk.get("choices") or [])[:1]:
            delta = choice.get("delta") or {}
            text = self._thinking.feed(delta.get("content") or delta.get("refusal") or "")
            for part in delta.get("tool_calls") or []:
                self._add_call(part)
            self._keep_extras(delta)
            if choice.get("finish_reason") and not self.finished:
                self.finished = choice["finish_reason"] != "error"
                text += self._thinking.rest()
        return well_formed(text)

    def _keep_extras(self, delta: Json) -> None:
        if details := delta.get("reasoning_details"):
            self.extra.setdefault("reasoning_details", []).extend(details)
        if reasoning := delta.get("reasoning_content"):
            self.extra["reasoning_content"] = self.extra.get("reasoning_content", "") + reasoning
        if content := delta.get("extra_content"):
            self.extra["extra_content"] = content

    def _add_call(self, part: Json) -> None:
        function = part.get("function") or {}
        name, arguments = function.get("name") or "", function.get("arguments")
        if not isinstance(arguments, str):
            arguments = "" if arguments is None else json.dumps(arguments)
        call = self._continued(part, name, arguments) or self._begin(part)
        call.name = call.name or name
        call.arguments += arguments
        if content := part.get("extra_content"):
            call.extra["extra_content"] = content

    def _continued(self, part: Json, name: str, arguments: str) -> WrittenCall | None:
        """The call that `part` goes on with. `index` and `id` may be missing, or never change."""
        index, given_id = part.get("index"), part.get("id")
        same_index = [r for r in self.calls if index is None or r.index == index]
        same_id = [r for r in same_index if r.id == given_id]
        if not same_index or (given_id and name and not same_id):
            return None
        last = (same_id or same_index)[-1]
        if name and last.name:
            whole = bool(last.arguments) and last.parsed() is not None
            if name != last.name or (whole and (arguments or not given_id)):
                return None
        return last

    def _begin(self, part: Json) -> WrittenCall:
        if len(self.calls) == MAX_CALLS:
            raise ValueError(f"more than {MAX_CALLS} calls in one message")
        call = WrittenCall(index=part.get("index"))
        if part.get("id") and all(other.id != part["id"] for other in self.calls):
            call.id = str(part["id"])
        self.calls.append(call)
        return call
