"""Telling whose voice a turn is in, which a skill may do."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.audio import Samples


@dataclass(frozen=True)
class Voiceprint:
    """How one request sounded. It is blank while the robot knows no voices."""

    name: str = ""  # empty unless it is surely theirs
    likeliest: str = ""  # whom it is near, even if not near enough
    speech_s: float = 0
    vector: Samples | None = field(default=None, compare=False, repr=False)


class Voices(Protocol):
    """Nothing here raises."""

    def listen(self, sound: Samples) -> Callable[[], Voiceprint]:
        """Begin on another thread, and return at once with what waits for the result."""

    def following(self, voice: Voiceprint, caller: Voiceprint) -> Voiceprint | None:
        """A voice that went on with no wake word, or None if it is clearly an outsider's."""
