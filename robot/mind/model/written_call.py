"""One tool call, as the model wrote it."""

import json
from dataclasses import dataclass, field

from robot.core.answers import Call, Json
from robot.core.nesting import is_too_deep
from robot.mind.history import Attempt, Flaw, new_call_id
from robot.mind.text import well_formed

MAX_ARGUMENT_CHARS = 20_000


@dataclass
class WrittenCall:
    name: str = ""
    arguments: str = ""
    id: str = field(default_factory=new_call_id)
    index: int | None = None
    extra: Json = field(default_factory=dict)

    @property
    def is_too_long(self) -> bool:
        return len(self.arguments) > MAX_ARGUMENT_CHARS

    def parsed(self) -> Json | Flaw:
        """Empty arguments are vLLM's way to write {}."""
        if self.is_too_long:
            return Flaw.TOO_LONG
        try:
            value = json.loads(self.arguments.strip() or "{}", parse_constant=str)
            if isinstance(value, str):  # encoded twice
                value = json.loads(value, parse_constant=str)
            value = {} if value is None else value
            if not isinstance(value, dict):
                return Flaw.NO_OBJECT
            if is_too_deep(value):
                return Flaw.TOO_DEEP
            text = json.dumps(value, ensure_ascii=False, allow_nan=False)
        except ValueError:
            return Flaw.NO_OBJECT
        except RecursionError:
            return Flaw.TOO_DEEP
        return dict(json.loads(well_formed(text)))

    def as_attempt(self) -> Attempt:
        name, arguments = well_formed(self.name), self.parsed()
        if isinstance(arguments, Flaw):
            # llama.cpp answers 500 for as long as broken arguments stay in the history.
            return Attempt(Call(name, {}), self.id, self.extra, arguments)
        return Attempt(Call(name, arguments), self.id, self.extra)
