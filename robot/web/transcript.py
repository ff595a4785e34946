"""The conversation as the page shows it."""

from collections import deque
from collections.abc import Iterable
from itertools import count

from robot.core.answers import Called, Json
from robot.core.events import Announced, Event, Heard, Replied, TurnFinished
from robot.kit.journal import Exchange

MAX_LINES = 200


class ShownLines:
    """Lines are only added, until it starts afresh as a new `edition`."""

    def __init__(self) -> None:
        self.edition = 0
        self._lines: deque[Json] = deque(maxlen=MAX_LINES)
        self._numbers = count(1)
        self._replied = False

    def after(self, number: int) -> list[Json]:
        if self._lines and self._lines[-1]["number"] > number:
            return [line for line in self._lines if line["number"] > number]
        return []

    def restart(self, exchanges: Iterable[Exchange]) -> None:
        self.edition += 1
        self._lines.clear()
        for exchange in exchanges:
            self.add_text("heard", exchange.heard)
            self.add_text("reply", exchange.reply)

    def note(self, event: Event) -> None:
        match event:
            case Heard(text):
                self._replied = False
                self.add_text("heard", text)
            case Called(name, arguments, result):
                self._add("call", name=name, arguments=arguments, result=result)
            case Replied(text):
                self._replied = True
                self.add_text("reply", text)
            case TurnFinished():
                if not self._replied:  # it was cut short
                    self.add_text("reply", event.reply)
                    if "written" not in event.stages:
                        self._add("stopped")
                self._add("stages", route=event.route, stages=event.stages)
            case Announced(text):
                self.add_text("announced", text)

    def add_text(self, kind: str, text: str) -> None:
        if text := text.strip():
            self._add(kind, text=text)

    def _add(self, kind: str, **fields: object) -> None:
        self._lines.append({"number": next(self._numbers), "kind": kind, **fields})
