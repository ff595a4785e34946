"""The commands that the mind offers a recogniser, as what a transcript may really have been."""

from collections.abc import Mapping
from enum import Enum, auto


class Offer(Enum):
    PLAIN = auto()
    WORTH_CHECKING = auto()  # it has free text, must ask first, or (as heard) may lose something
    CANCELS = auto()  # it says what goes, and can be undone


Offers = Mapping[str, Offer]  # by sentence, nearest first
