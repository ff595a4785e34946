"""A request, however it came."""

from dataclasses import dataclass
from enum import Enum, auto

from robot.core.voices import Voiceprint

MAX_REQUEST_CHARS = 4000


class Source(Enum):
    TYPED = auto()
    SPOKEN = auto()  # after the wake word or the button
    OVERHEARD = auto()  # with neither, so it may be a television's


@dataclass(frozen=True)
class Utterance:
    text: str
    language: str
    speaker: str = ""  # where the way in can tell
    source: Source = Source.TYPED
    voice: Voiceprint | None = None
