"""What a skill's intent function receives, and the short way to answer it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from robot.core.answers import Called
from robot.core.services import Asker, Services
from robot.kit.command import Command, Confirmation, Detail
from robot.language import Locale
from robot.language.grammar.patterns import Slot


@dataclass(frozen=True)
class Match:
    slots: tuple[Slot, ...]  # in the order said; an answer's follow those of its question
    services: Services
    locale: Locale
    robot_name: str
    skill: str = ""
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

    def fits(self, slot: str, name: str) -> bool:
        """Whether a slot's text holds the regular expression `name` of the skill's words."""
        return slot in self and bool(re.search(self.locale.of(self.skill)[name], self[slot]))

    def sounds_like(self, name: str) -> bool:
        """Whether the whole utterance holds the regular expression `name` of the skill's words."""
        return bool(re.search(self.locale.of(self.skill)[name], self.heard))

    def just_called(self, tool: str) -> Called | None:
        """The last call of the exchange before this one, if it was of `tool`."""
        asker: Asker = self.services[Asker]
        return next((last for last in asker.last_calls[-1:] if last.name == tool), None)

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
        return Command(reply=question, missing=Detail(answer, self.slots))

    def confirm(self, question: str, command: Command) -> Command:
        """Ask, and run the calls of `command` if the next request is a yes."""
        return Command(reply=question, missing=Confirmation(command.calls))


Handler = Callable[[Match], Command | None]
