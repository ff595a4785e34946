"""Finding a name in a transcript by its sound, however the recogniser has spelled it."""

import math
from collections.abc import Iterable

from robot.language.sounds import SoundedWord, distance, sound_of, sounded_out

_EXACT_SOUNDS = 3  # so short a name lies too close to ordinary words to allow any slip
_SLIPS_PER_SOUND = 0.3
_MOST_SLIPS_PER_SOUND = 0.25


class Phrases:
    def __init__(self, written: Iterable[str], language: str, leeway: float) -> None:
        """With a `leeway` of 0 a phrase must sound exactly right; 1 suits an ordinary room."""
        self._language = language
        sounds = (sound_of(phrase, language) for phrase in written)
        self._slips = {sound: leeway * _usual_slips(len(sound)) for sound in sounds if sound}

    def find(self, text: str) -> tuple[int, int] | None:
        """Where the first of them starts and ends."""
        heard = list(sounded_out(text, self._language)) if self._slips else []
        best, found = math.inf, None
        for index, first in enumerate(heard):
            if found and first.start >= found[1]:
                break
            for error, end in self._matches(heard[index:]):
                if error < best:
                    best, found = error, (first.start, end)
        return found

    def _matches(self, heard: list[SoundedWord]) -> Iterable[tuple[float, int]]:
        """Longer phrases first, so that "Robo Max" is not taken for "Robo"."""
        for wanted in sorted(self._slips, key=len, reverse=True):
            sound = ""
            for word in heard:
                sound += word.sound
                if len(sound) > 2 * len(wanted):
                    break
                if (slips := distance(sound, wanted)) <= self._slips[wanted]:
                    yield slips / len(wanted), word.end


def _usual_slips(sounds: int) -> float:
    return min(_SLIPS_PER_SOUND * max(sounds - _EXACT_SOUNDS, 0), _MOST_SLIPS_PER_SOUND * sounds)
