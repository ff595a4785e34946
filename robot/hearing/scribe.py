"""From a stretch of speech to the request in it. It blocks, and serves one thread at a time."""

import logging
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from hardware.audio import Samples
from robot.core.errors import RobotError
from robot.core.events import Events, Part
from robot.core.offers import Offers
from robot.core.settings import Settings
from robot.hearing.address import Address
from robot.hearing.engines import engines
from robot.hearing.engines.recogniser import Cues, Nearest
from robot.hearing.excerpts import Excerpt, Summons

log = logging.getLogger(__name__)

WARM_WITHIN_S = 120
RECOGNISE_WITHIN_S = 20

_ANNOTATION = re.compile(r"\[[^\[\]]*\]")  # such as Vosk's [unk] and whisper.cpp's [BLANK_AUDIO]


@dataclass(frozen=True)
class Dictation:
    text: str = ""  # without the robot's name
    named: bool = False
    unclear: bool = False  # somebody spoke, but no words could be made out


class Scribe:
    def __init__(self, settings: Settings, events: Events, address: Address) -> None:
        self._events = events
        self._address = address
        self._engines = engines(settings, address.phrases)
        self._in_use = threading.Lock()
        self._so_far = self._settled = ""
        self._engines.load(WARM_WITHIN_S)

    def request_in(self, excerpt: Excerpt, nearest: Nearest) -> Dictation:
        self._so_far = self._settled = ""
        cues, request = self._cues(excerpt), partial(self._request, excerpt)
        if not cues.rough:
            cues = replace(cues, nearest=partial(_whole, nearest, lambda text: request(text)[0]))
        if (text := self._words_in(excerpt.samples, cues)) is None:
            return Dictation()
        words, named = request(text)
        if excerpt.summons is not Summons.BY_WAKE_WORD:
            return Dictation(words, named, unclear=not (words or named))
        if named and words:
            return Dictation(words, named)
        if excerpt.after_wake_word is None:
            return Dictation(named=True)
        cues = Cues(nearest=partial(_whole, nearest, str))
        return Dictation(self._words_in(excerpt.after_wake_word, cues) or "", named=True)

    def roughly(self, samples: Samples) -> str:
        """Well enough to find a name in."""
        return self._words_in(samples, Cues(rough=True)) or ""

    def nearly_called(self, samples: Samples) -> str:
        """Speech that the wake model was unsure of, so the sound decides if it has that word."""
        text = self.roughly(samples)
        if self._address.after_name(text) is None and self._address.with_the_wake_word(text):
            return self._words_in(samples, Cues(nearest=self._address.with_the_wake_word)) or ""
        return text

    def roughly_ahead(self, samples: Samples) -> None:
        """So that an engine that streams has little left to do for `roughly`."""
        self._words_so_far(samples, Cues(rough=True), pausing=False)

    def read_ahead(self, excerpt: Excerpt, *, pausing: bool) -> str:
        """The request in speech that has not stopped yet, once it seems to be all there.

        Empty while the words still change, and when they have been given before.
        """
        text = self._words_so_far(excerpt.samples, self._cues(excerpt), pausing=pausing)
        words, _ = self._request(excerpt, text)
        is_settled, self._so_far = pausing or words == self._so_far, words
        if not (words and is_settled) or words == self._settled:
            return ""
        self._settled = words
        return words

    def _request(self, excerpt: Excerpt, text: str) -> tuple[str, bool]:
        """The words after the call, and whether there was one."""
        if len(excerpt.call_before):  # it was not said this time
            text = text.removeprefix(self._cues(excerpt).opening).lstrip()
        rest = self._after_call(excerpt)(text)
        return (text, False) if rest is None else (rest, True)

    def _cues(self, excerpt: Excerpt) -> Cues:
        if len(excerpt.call_before):
            return Cues(excerpt.call or f"{self._address.wake_word},", excerpt.call_before)
        if excerpt.after_wake_word is not None:  # with no comma, as nothing may follow
            return Cues(self._address.wake_word, after_opening=excerpt.after_wake_word)
        return Cues(excerpt.call, rough=excerpt.may_be_a_bare_call)

    def _after_call(self, excerpt: Excerpt) -> Callable[[str], str | None]:
        return {
            Summons.MAYBE: self._address.after_opening_call,
            Summons.BY_NAME: self._address.after_known_name,
            Summons.BY_WAKE_WORD: self._address.after_wake_word,
        }[excerpt.summons]

    def _words_so_far(self, samples: Samples, cues: Cues, *, pausing: bool) -> str:
        if not self._engines.works:  # a call that does nothing would be taken for its recovery
            return ""
        with self._in_use, suppress(RobotError):  # the recognition that follows reports it
            return _tidied(
                self._engines.call(
                    lambda engine: engine.partial(samples, cues, pausing=pausing),
                    RECOGNISE_WITHIN_S,
                )
            )
        return ""

    def _words_in(self, samples: Samples, cues: Cues) -> str | None:
        """None if no engine works, which is reported as a fault."""
        try:
            with self._in_use:
                text = self._engines.call(lambda e: e.final(samples, cues), RECOGNISE_WITHIN_S)
        except RobotError as error:
            self._events.fail(Part.RECOGNISER, str(error))
            return None
        self._events.recover(Part.RECOGNISER)
        return _tidied(text)


def _tidied(text: str) -> str:
    return " ".join(_ANNOTATION.sub("", text).split())


def _whole(nearest: Nearest, request_in: Callable[[str], str], text: str) -> Offers:
    """The commands nearest to the request in `text`, each after the call as it was heard."""
    request = request_in(text)
    call = text.removesuffix(request)
    try:
        offers = nearest(request) if request else {}
    except Exception:  # a skill's fault must not be taken for the recogniser's
        log.exception("Finding the nearest commands failed")
        return {}
    return {call + command: offer for command, offer in offers.items()}
