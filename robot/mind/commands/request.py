"""What a family's function receives, and the short way to answer it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from robot.core.answers import Call, Called
from robot.core.services import Asker, Services
from robot.locales import Locale
from robot.locales.grammar.patterns import Slot
from robot.mind.command import Command, Confirmation, Detail


@dataclass(frozen=True)
class Request:
    slots: tuple[Slot, ...]  # in the order said; an answer's follow those of its question
    services: Services
    locale: Locale
    robot_name: str
    tools: frozenset[str]  # the names of those that the robot has
    previous: Sequence[Called] = ()  # the calls of the turn before, with their results
    waiting: Detail | None = None  # what the robot has just asked for
    heard: str = ""  # the whole utterance, as it was written

    def __getitem__(self, slot: str) -> Any:
        return dict(self.slots)[slot]

    def __contains__(self, slot: str) -> bool:
        return slot in dict(self.slots)

    def get(self, slot: str, default: Any = None) -> Any:
        return dict(self.slots).get(slot, default)

    def each(self, slot: str) -> list[Any]:
        """Every value of a slot that was filled more than once."""
        return [value for name, value in self.slots if name == slot]

    def fits(self, slot: str, family: str, name: str) -> bool:
        """Whether a slot's text holds the regular expression `name` of a family's sentences."""
        expression = self.locale.data(f"sentences/{family}")[name]
        return slot in self and bool(re.search(expression, self[slot]))

    @property
    def now(self) -> datetime:
        asker: Asker = self.services[Asker]
        return asker.now

    def reply(self, key: str, /, **values: object) -> Command:
        """Say one of the locale's replies, and call nothing."""
        return Command(reply=self.locale.say(key, **values))

    def ask(self, answer: str, key: str, /, **values: object) -> Command:
        """Ask a question, and listen for the templates under `answers: <answer>` next."""
        return self.ask_in_words(answer, self.locale.say(key, **values))

    def ask_in_words(self, answer: str, question: str) -> Command:
        return Command(reply=question, missing=Detail(answer, {"slots": self.slots}))

    def confirm(self, question: str, command: Command) -> Command:
        """Ask, and run the calls of `command` if the next request is a yes."""
        return Command(reply=question, missing=Confirmation(command.calls))


Handler = Callable[[Request], Command | None]


def call(tool: str, /, **arguments: object) -> Command:
    """Call one tool, with the arguments that are not None."""
    return Command((Call(tool, {k: v for k, v in arguments.items() if v is not None}),))
