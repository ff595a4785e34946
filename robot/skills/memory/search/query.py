"""What a request asks of the memory: a topic, people and periods."""

from dataclasses import dataclass

from robot.skills.memory.text import names
from robot.skills.memory.text.periods import Dated, Period
from robot.skills.memory.text.words import plain, terms

MOST_PERIODS = 4


@dataclass(frozen=True)
class Query:
    topic: str
    words: list[str]
    speakers: list[str]  # the known people whom it names
    periods: tuple[Period, ...]

    @classmethod
    def of(cls, dated: Dated, known: list[str]) -> "Query":
        """People seldom say their own name, so a name is kept apart from the topic."""
        named = names.mentioned(dated.rest, known)
        topic = plain(dated.rest)
        for spelling in named.values():
            topic = names.written(spelling).sub("", topic)
        topic = topic if terms(topic) else dated.rest
        return cls(topic, terms(topic), list(named), dated.periods[:MOST_PERIODS])
