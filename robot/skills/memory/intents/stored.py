"""What the commands about the memory share."""

from collections.abc import Callable
from datetime import time
from functools import wraps

from robot.core.services import Asker
from robot.kit.command import Command
from robot.kit.match import Handler, Match
from robot.skills.memory.intents.whose import asking_who_speaks
from robot.skills.memory.storage.file import Unavailable
from robot.skills.memory.store import Store
from robot.skills.memory.text.periods import Period

StoreHandler = Callable[[Match, Store], Command | None]


def with_store(handle: StoreHandler, *, surely_meant: bool = False) -> Handler:
    """Passes the request on where there is no memory, or none that can be read."""

    @wraps(handle)
    def guarded(match: Match) -> Command | None:
        if (store := match.services.get(Store)) is None:
            return None
        try:
            return (command := handle(match, store)) and asking_who_speaks(command, match, store)
        except Unavailable as error:
            return Command(reply=error.said_in(match.locale)) if surely_meant else None

    return guarded


def only_for_the_store(handle: StoreHandler) -> Handler:
    """Says so if the memory cannot be read, since a model would answer as if it were empty."""
    return with_store(handle, surely_meant=True)


def days_of(period: Period, as_said: str) -> dict[str, str]:
    """The arguments that name `period`. No date can name a part of a day, so that goes as said."""
    if (period.start.time(), period.end.time()) != (time(), time()):
        return {"the_date": as_said}
    first, last = period.start.date(), period.last_day
    return {"the_date": str(first)} | ({"until": str(last)} if last > first else {})


def speaker_of(match: Match) -> str:
    asker: Asker = match.services[Asker]
    return asker.speaker
