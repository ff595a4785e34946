"""Whisper, which lets the sound decide between its transcript and the commands nearest to it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from hardware.audio import RATE, Samples
from robot.core.offers import Offer, Offers
from robot.hearing.engines.recogniser import NO_CUES, Cues, Nearest, Recogniser
from robot.hearing.engines.whisper.model import Draft, WhisperModel
from robot.language import Locale

# Whisper expects any sentence, but most of those said to the robot are commands. So a command wins
# even if its log probability is lower than the transcript's, the more so when Whisper is unsure.
_HEAD_START = 3.5
_HEAD_START_PER_DOUBT = 2.5
_MOST_HEAD_START = 7.0  # above this, each command gained costs a wrong action
_CANCELLING_HEAD_START = 3.0  # about what an unusual word, such as a timer's name, costs
_SURE_ABOVE = -0.4  # mean log probability
_QUICK_IS_SURE_ABOVE = -0.45
_SURE_OF_A_COMMAND_ABOVE = -0.7
_QUICK_UP_TO_S = 4  # it is seldom sure of all of a longer sentence
_KEEPS_UP_BELOW_S = 0.2  # a slower draft would still be running when the speech ends


class WhisperRecogniser(Recogniser):
    def __init__(
        self, folder: Path, language: str, names: Iterable[str], quick: Path | None = None
    ) -> None:
        """A `quick` model goes first, and the one in `folder` is asked when that is unsure."""
        self._careful = WhisperModel(folder, language, names)
        self._quick = WhisperModel(quick, language, names) if quick else None
        script = Locale(language).data("hearing")["script"]
        self._in_own_script = re.compile(rf"({script})\W*$")

    def partial(self, samples: Samples, cues: Cues = NO_CUES, *, pausing: bool = False) -> str:
        """Each draft is the guess for the next, so only the last words are left for the last."""
        if cues.rough:
            return ""
        samples, opening = self._with_its_opening(samples, cues)
        model = self._quick_for(samples, cues) or self._careful
        is_worth_it = pausing or model.encoding_s(samples) < _KEEPS_UP_BELOW_S
        return model.draft(samples, opening).text if is_worth_it else ""

    def final(self, samples: Samples, cues: Cues = NO_CUES) -> str:
        samples, opening = self._with_its_opening(samples, cues)
        text = self._words(samples, replace(cues, opening=opening, nearest=cache(cues.nearest)))
        was_cut_off = not opening and cues.after_opening is not None
        return f"{cues.opening} {text}" if was_cut_off else text

    def chances_of_languages(self, samples: Samples) -> dict[str, float]:
        return (self._quick or self._careful).chances_of_languages(samples)

    def _with_its_opening(self, samples: Samples, cues: Cues) -> tuple[Samples, str]:
        """A known word in the same voice and room makes Whisper far surer of a short command.

        But after a word of another language it often writes no more, so that is left out.
        """
        if self._in_own_script.search(cues.opening):
            return np.concatenate([cues.opening_sound, samples]), cues.opening
        return samples if cues.after_opening is None else cues.after_opening, ""

    def _words(self, samples: Samples, cues: Cues) -> str:
        first = Draft()
        if quick := self._quick_for(samples, cues):
            first = quick.draft(samples, cues.opening)
            if cues.rough or _needs_no_check(first, cues.nearest):
                return first.text
        draft = self._careful.draft(samples, cues.opening, guess=first.tokens)
        if draft.ran_on:
            return self._careful.in_full_windows(samples)
        if draft.score > _SURE_ABOVE and not self._quick:  # Japanese is often sure and wrong
            return draft.text
        offers = cues.nearest(draft.text)
        if list(offers) != [draft.text]:
            return self._likeliest(draft, {**_second_opinion(first, draft, cues), **offers})
        # Mere noise is guessed to be "thank you", so a guess counts only just after a call.
        is_expected = cues.opening and offers[draft.text] is Offer.PLAIN
        return draft.text if is_expected or not draft.is_guess else ""

    def _quick_for(self, samples: Samples, cues: Cues) -> WhisperModel | None:
        return self._quick if cues.rough or len(samples) <= _QUICK_UP_TO_S * RATE else None

    def _likeliest(self, draft: Draft, offers: Offers) -> str:
        heard = "" if draft.is_guess else draft.text
        if not (offers := {one: offers[one] for one in offers if one != draft.text}):
            return heard
        own, *scores = self._careful.scores(draft, [draft.text, *offers])
        leads = {
            command: score + _head_start(draft, offers[command]) - own
            for command, score in zip(offers, scores, strict=True)
        }
        best = max(leads, key=leads.__getitem__)
        return best if leads[best] > 0 else heard


def _head_start(draft: Draft, offer: Offer) -> float:
    usual = min(_HEAD_START - _HEAD_START_PER_DOUBT * draft.score, _MOST_HEAD_START)
    return min(usual, _CANCELLING_HEAD_START) if offer is Offer.CANCELS else usual


def _needs_no_check(draft: Draft, nearest: Nearest) -> bool:
    if draft.ran_on or draft.score < _SURE_OF_A_COMMAND_ABOVE:
        return False
    offers = nearest(draft.text)
    if list(offers) == [draft.text]:
        return offers[draft.text] is Offer.PLAIN or draft.score > _SURE_ABOVE
    return draft.score > _QUICK_IS_SURE_ABOVE and not offers


def _second_opinion(first: Draft, draft: Draft, cues: Cues) -> Offers:
    """The quick model's offers, as the two seldom mishear alike. None if there was only a call."""
    if first.ran_on or not first.text or cues.opening.startswith(draft.text):
        return {}
    offers = dict(cues.nearest(first.text))
    if offers.get(first.text) is Offer.WORTH_CHECKING:  # it may erase, and the check has failed
        del offers[first.text]
    return offers
