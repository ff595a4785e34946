"""What every engine does. Each call gets all the speech so far, from the same first sample."""

from abc import ABC, abstractmethod

from hardware.audio import Samples


class Recogniser(ABC):
    def partial(self, samples: Samples, *, pausing: bool) -> str:
        """The words so far, if they come cheaply. With `pausing`, these samples may be all."""
        return ""

    @abstractmethod
    def final(self, samples: Samples) -> str:
        """The words of speech that has stopped. Work done for `partial` is not done again."""
