"""A house of two languages: the sound decides whose recogniser gets the speech."""

from collections.abc import Mapping

import numpy as np

from hardware.audio import Samples
from robot.hearing.engines.recogniser import NO_CUES, Cues, Recogniser
from robot.language import Locale


class Bilingual(Recogniser):
    def __init__(self, recognisers: Mapping[str, Recogniser]) -> None:
        """The main language's comes first."""
        self._recognisers = recognisers
        self._main = next(iter(recognisers.values()))
        self._latest: tuple[Samples, Recogniser] | None = None

    def partial(self, samples: Samples, cues: Cues = NO_CUES, *, pausing: bool = False) -> str:
        return self._for(samples, cues).partial(samples, cues, pausing=True) if pausing else ""

    def final(self, samples: Samples, cues: Cues = NO_CUES) -> str:
        return self._for(samples, cues).final(samples, cues)

    def _for(self, samples: Samples, cues: Cues) -> Recogniser:
        if cues.rough:
            return self._main
        # An English wake word would outweigh a short Japanese request.
        request = samples if cues.after_opening is None else cues.after_opening
        if not (self._latest and np.array_equal(request, self._latest[0])):
            self._latest = request, self._recognisers[self._language_of(request)]
        return self._latest[1]

    def _language_of(self, samples: Samples) -> str:
        chances = self._main.chances_of_languages(samples)

        def weighed(language: str) -> float:
            return chances[language] * float(Locale(language).data("hearing")["whisper_weight"])

        return max(self._recognisers, key=weighed)
