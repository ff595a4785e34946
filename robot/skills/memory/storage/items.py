"""The things that are remembered."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from uuid import uuid4

from robot.core.answers import Json
from robot.kit.journal import Exchange


class ItemKind(StrEnum):
    MESSAGE = auto()
    FACT = auto()
    PROFILE = auto()  # its `speaker` is the person's name, and its `text` the birthday


@dataclass(frozen=True, slots=True)
class Item:
    kind: ItemKind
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


def messages_of(exchange: Exchange) -> list[Item]:
    sides = [(exchange.heard, exchange.speaker, "user"), (exchange.reply, "", "assistant")]
    return [
        Item(ItemKind.MESSAGE, exchange.time, text, speaker, role, exchange.recallable)
        for text, speaker, role in sides
        if text
    ]
