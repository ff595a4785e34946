"""What an offline match gives the mind."""

from dataclasses import dataclass

from robot.core.answers import Call, Json


@dataclass(frozen=True)
class Detail:
    """An offline request that waits for one more answer, such as a timer's length."""

    intent: str
    known: Json


@dataclass(frozen=True)
class Confirmation:
    """Calls that run only if the very next request is a yes."""

    calls: tuple[Call, ...]


@dataclass(frozen=True)
class Command:
    calls: tuple[Call, ...] = ()
    reply: str = ""  # said after the calls' own sentences: a greeting, or the question
    missing: Detail | Confirmation | None = None
    open_ended: bool = False  # the person may not have finished, as after free text
    guess: bool = False  # it leans on the conversation, so a model would do better
