"""What every engine does. Each call gets all the speech so far, from the same first sample."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from hardware.audio import Samples, silence
from robot.core.offers import Offers

# From a transcript to the commands that it may be a mishearing of. A transcript that is a command
# already gives just itself.
Nearest = Callable[[str], Offers]


def nothing_near(text: str) -> Offers:
    return {}


@dataclass(frozen=True)
class Cues:
    """What is known about some speech beforehand. An engine uses what it can."""

    opening: str = ""  # its first words, which the wake model has heard
    opening_sound: Samples = field(default_factory=lambda: silence(0))  # unless in the speech
    after_opening: Samples | None = None  # the rest of the speech, if the opening is in it
    nearest: Nearest = nothing_near
    rough: bool = False  # only a name is looked for


NO_CUES = Cues()


class Recogniser(ABC):
    def partial(self, samples: Samples, cues: Cues = NO_CUES, *, pausing: bool = False) -> str:
        """The words so far, if they come cheaply. With `pausing`, these samples may be all."""
        return ""

    def chances_of_languages(self, samples: Samples) -> dict[str, float]:
        """How likely the speech is to be in each. Empty if it cannot tell."""
        return {}

    @abstractmethod
    def final(self, samples: Samples, cues: Cues = NO_CUES) -> str:
        """The words of speech that has stopped. No work is done twice for the same samples."""
