"""The things that are remembered."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from uuid import uuid4

from robot.core.answers import Json


class Kind(StrEnum):
    MESSAGE = auto()
    FACT = auto()
    PROFILE = auto()  # its `speaker` is the person's name, and its `text` the birthday


@dataclass(frozen=True, slots=True)
class Item:
    kind: Kind
    time: datetime
    text: str
    speaker: str = ""
    role: str = "user"  # or "assistant"
    recallable: bool = True
    id: str = field(default_factory=lambda: uuid4().hex[:16])
    number: int = field(default=0, compare=False)  # its place in the order of arrival, once stored
    outdated: bool = False  # a fact that a later one has corrected

    def as_hit(self) -> Json:
        """As a search shows it."""
        time = self.time.isoformat()
        return {"id": self.id, "time": time, "speaker": self.speaker, "text": self.text}


@dataclass(frozen=True)
class Exchange:
    """One turn of the conversation."""

    time: datetime
    speaker: str
    heard: str
    reply: str
    recallable: bool  # False for head, clock and unanswered turns

    def messages(self) -> list[Item]:
        sides = [(self.heard, self.speaker, "user"), (self.reply, "", "assistant")]
        return [
            Item(Kind.MESSAGE, self.time, text, speaker, role, self.recallable)
            for text, speaker, role in sides
            if text
        ]
