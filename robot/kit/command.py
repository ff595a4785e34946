"""What a request means, when no model is needed to tell."""

from collections.abc import Callable
from dataclasses import dataclass

from robot.core.answers import Call
from robot.core.services import Services
from robot.language.grammar.patterns import Slot


@dataclass(frozen=True)
class Detail:
    """A request that waits for one more answer, such as a timer's length."""

    answer: str  # its templates, under the skill's `answers`
    slots: tuple[Slot, ...]  # what is known so far


@dataclass(frozen=True)
class Confirmation:
    """Calls that run only if the very next request is a yes."""

    calls: tuple[Call, ...]


@dataclass(frozen=True)
class Suggestion:
    """What "Did you mean …?" offers. It is worked out afresh after a yes, as time has passed."""

    act: Callable[[Services], "Command | None"]


@dataclass(frozen=True)
class Command:
    calls: tuple[Call, ...] = ()
    reply: str = ""  # said after the calls' own sentences: a greeting, or the question
    missing: Detail | Confirmation | Suggestion | None = None
    open_ended: bool = False  # the person may not have finished, as after free text
    guess: bool = False  # a model would do better, so it counts only where there is none
    confirmed: bool = False  # the person has just said yes to its calls
    skill: str | None = None
    interrupts: bool = False  # it does not wait for the turn in progress


def call(tool: str, /, **arguments: object) -> Command:
    """Call one tool, with the arguments that are not None."""
    return Command((Call(tool, {k: v for k, v in arguments.items() if v is not None}),))
