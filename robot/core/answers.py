"""The values that pass between the mind and its tools."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Call:
    name: str
    arguments: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Called:
    name: str
    arguments: Json
    result: Any


class Control(StrEnum):
    """What a tool asks of the conversation."""

    STOP = auto()
    SLEEP = auto()
    REPEAT = auto()


@dataclass(frozen=True)
class Answer:
    """A tool's result, when it has more to give than data."""

    data: Any  # what the model reads
    say: str = ""  # the reply to an offline command, in the asker's language
    control: Control | None = None
    speaker: str = ""  # who is speaking from now on
    not_speaker: str = ""  # who is not, whatever the voice suggests
    jpeg: bytes = b""  # shown to the model in this turn, and kept nowhere
    must_say: bool = False  # `say` is spoken whatever the model makes of the result
    undo: Callable[[], str] | None = None  # takes the change back, and says what it did


class NeedsYes(Exception):
    """Raised with a question. After the person's yes, the call runs again as `Asker.confirmed`."""

    def __init__(self, question: str, call: Call | None = None) -> None:
        """`call` runs in its place: one that names exactly what was asked about."""
        super().__init__(question)
        self.call = call
