"""What enrolling a voice and a face have in common."""

from collections.abc import Callable, Sequence
from datetime import datetime

from robot.core.errors import ToolError
from robot.language import Locale
from robot.skills.people.store import MAX_NAME_CHARS, People
from robot.skills.people.vectors import Trait, Vector


def checked_name(name: str, locale: Locale) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= MAX_NAME_CHARS and name.isprintable()):
        raise ToolError(locale.say("people.bad_name", limit=MAX_NAME_CHARS))
    return name


def enrol(
    people: People,
    name: str,
    trait: Trait,
    vectors: Sequence[Vector],
    now: datetime,
    locale: Locale,
) -> Callable[[], str]:
    """Returns what undoes it."""
    ids = people.add(name, trait, vectors, now)

    def undo() -> str:
        people.erase(ids)
        return locale.say("people.unlearned", name=name, what=locale.say(f"people.{trait.name}"))

    return undo
