"""What can be played."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Station:
    name: str
    url: str
    is_own: bool = False  # the owner listed it, so it may be on their own network
    click_url: str = ""  # where the directory counts a play


@dataclass(frozen=True)
class Song:
    name: str
    path: Path
    artist: str = ""
    album: str = ""
    place: tuple[int, int] = (0, 0)  # its disc and track, if its tags tell


Item = Station | Song


@dataclass(frozen=True)
class Cue:
    """Where to begin."""

    queue: Sequence[Item]
    at: int = 0
    from_s: float = 0


class Unplayable(Exception):
    """With the cause, for the log."""


class Missing(Unplayable):
    """The server answered, but with an error."""


class Silent(Unplayable):
    """The server took all the time that it is given."""
