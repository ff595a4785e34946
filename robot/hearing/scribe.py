"""From a stretch of speech to the request in it. All of this runs on the recognition thread."""

import re
from contextlib import suppress

import numpy as np

from hardware.audio import Samples, silence
from robot.core.errors import RobotError
from robot.core.events import Events, Part
from robot.core.settings import Settings
from robot.hearing.address import Address
from robot.hearing.engines import engines
from robot.hearing.excerpts import Excerpt

WARM_WITHIN_S = 120
RECOGNISE_WITHIN_S = 20

_ANNOTATION = re.compile(r"\[[^\[\]]*\]")  # such as Vosk's [unk] and whisper.cpp's [BLANK_AUDIO]


class Scribe:
    def __init__(self, settings: Settings, events: Events, address: Address) -> None:
        self._events = events
        self._address = address
        self._engines = engines(settings, address.phrases)
        self._engines.load(WARM_WITHIN_S)
        self._latest = silence(0), ""  # a wake phrase and its request come from one recognition

    def request_in(self, excerpt: Excerpt) -> tuple[str, bool]:
        """The words without the robot's name, and whether the name was among them."""
        text = self.words_in(excerpt.samples)
        request: str | None
        if excerpt.holds_wake_word:
            request = self._address.after_wake_word(text) or ""
            if text and not request and excerpt.after_wake_word is not None:
                request = self.words_in(excerpt.after_wake_word)
        elif excerpt.holds_name:
            request = self._address.after_name(text)
        else:
            request = self._address.after_opening_call(text)
        return (text, False) if request is None else (request, True)

    def words_in(self, samples: Samples) -> str:
        """Empty if no engine works, which is reported as a fault."""
        if not np.array_equal(samples, self._latest[0]):
            try:
                text = self._engines.call(lambda engine: engine.final(samples), RECOGNISE_WITHIN_S)
            except RobotError as error:
                self._events.fail(Part.RECOGNISER, str(error))
                return ""
            self._events.recover(Part.RECOGNISER)
            self._latest = samples, " ".join(_ANNOTATION.sub("", text).split())
        return self._latest[1]

    def read_ahead(self, samples: Samples, *, pausing: bool) -> None:
        """Speech that has not stopped yet."""
        with suppress(RobotError):  # the recognition that follows reports it
            self._engines.call(lambda e: e.partial(samples, pausing=pausing), RECOGNISE_WITHIN_S)
