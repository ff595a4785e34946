"""Whether words are meant for the robot, and what is left of them without its name."""

import logging
import re
from pathlib import Path

from robot.core.offers import Offer, Offers
from robot.core.settings import Settings
from robot.language import Locale
from robot.language.phrases import Phrases
from robot.language.sounds import distance, sound_of

log = logging.getLogger(__name__)

_SURE_LEEWAY = 2.2  # the call has been heard, so the only question is where it ends
_SURE_WITHIN_CHARS = 24
_GREETING_SLIPS = 2.5
_STRAY_SOUNDS = 3


def wake_phrases(settings: Settings) -> tuple[str, ...]:
    """The name is one if it was changed, or if nothing else could wake the robot."""
    wake = settings.wake
    changed = settings.name.lower() != Settings.model_fields["name"].default.lower()
    no_other_way = not (wake.word or wake.phrases) and settings.button.pin is None
    names = [settings.name] * (changed or no_other_way)
    return tuple(dict.fromkeys([*wake.phrases, *names, *_accented_wake_word(settings)]))


def what_wakes(settings: Settings) -> str:
    """The words to teach a person. Empty if only the button wakes the robot."""
    return next(iter(wake_phrases(settings)), Path(settings.wake.word).stem.replace("_", " "))


def _accented_wake_word(settings: Settings) -> list[str]:
    """Never unasked with a server, to which a phrase sends all speech in the room."""
    accented = Locale(settings.language).data("hearing").get("wake_words", {})
    wanted = not (settings.stt.is_remote or "phrases" in settings.wake.model_fields_set)
    return [accented[settings.wake.word]] if wanted and settings.wake.word in accented else []


class Address:
    """Each `after_` method gives the words that follow, or None if the name is not there."""

    def __init__(self, settings: Settings, wake_word: str) -> None:
        """`wake_word` is what the wake model listens for, if there is one."""
        self.wake_word = wake_word
        self.phrases = wake_phrases(settings)
        language = self._language = settings.language
        self._rules = Locale(language).data("hearing")
        for phrase in self.phrases:
            if not sound_of(phrase, language):
                log.warning("%r cannot wake the robot. Spell it as it sounds.", phrase)
        leeway = self._leeway = 2 * settings.wake.sensitivity
        forms = [wake_word, *wake_word.split()[-1:]]  # "Hey" is the part that is often misheard
        in_full = [wake_word] * bool(_accented_wake_word(settings))  # it bears more slips
        self._phrases = Phrases([*self.phrases, *in_full], language, leeway)
        self._calls = Phrases([*self.phrases, wake_word], language, leeway)
        self._names = Phrases([*self.phrases, *forms], language, leeway)
        self._wake_word = Phrases(forms, language, _SURE_LEEWAY)
        self._known_name = Phrases([*self.phrases, *forms], language, _SURE_LEEWAY)
        greetings = "|".join(self._rules["greetings"].split())
        self._opening = re.compile(rf"(^|[.!?。！？…])\W*(({greetings})\W*)?$", re.IGNORECASE)

    def after_name(self, text: str) -> str | None:
        """A phrase, or the wake word as a recogniser would write it."""
        found = self._names.find(text)
        return _rest(text, found) if found else None

    def after_phrase(self, text: str) -> str | None:
        found = self._phrases.find(text)
        return _rest(text, found) if found and not self._turns_aside(text, found) else None

    def call_in(self, text: str) -> str:
        """The call that `text` opens with, well spelt. Empty if other words come first.

        Whisper goes on as it began, so its own garbled spelling would cost it the request.
        """
        for name in sorted(self.phrases, key=len, reverse=True):
            if found := Phrases([name], self._language, self._leeway).find(text):
                return self._call(name, text[: found[0]], text[found[1] :])
        return ""

    def after_opening_call(self, text: str) -> str | None:
        """In the middle of a sentence, as in "turn it up to max", a name is just a word."""
        found = self._calls.find(text)
        return _rest(text, found) if found and self._opening.search(text[: found[0]]) else None

    def after_wake_word(self, text: str) -> str | None:
        return _after_opening(self._wake_word, text)

    def after_known_name(self, text: str) -> str | None:
        """A name has been found in the same speech, but may be written less well this time."""
        rest = self.after_name(text)
        return _after_opening(self._known_name, text) if rest is None else rest

    def with_the_wake_word(self, text: str) -> Offers:
        """`text` as it would be if its first words were the wake word, which they are near."""
        rest = self.after_wake_word(text)
        return {} if rest is None else {f"{self.wake_word} {rest}": Offer.PLAIN}

    def _call(self, name: str, *around: str) -> str:
        greeting, comma = self._rules["call"]
        before, after, hey = (sound_of(words, self._language) for words in (*around, greeting))
        if before and distance(before, hey) > _GREETING_SLIPS:
            return ""
        is_stray = 0 < len(after) <= _STRAY_SOUNDS  # after a comma, it would make a request up
        return f"{greeting if before else ''}{name}{'' if is_stray else comma}"

    def _turns_aside(self, text: str, found: tuple[int, int]) -> bool:
        """It begins like a phrase, but runs on into another word with no gap: ゆっくり霊|いて."""
        heard, *wanted = (
            sound_of(one, self._language) for one in (text[: found[1]], *self.phrases)
        )
        return text[found[1] :][:1].isalnum() and heard[-1:] not in {one[-1:] for one in wanted}


def _after_opening(call: Phrases, text: str) -> str | None:
    found = call.find(text)
    return _rest(text, found) if found and found[0] <= _SURE_WITHIN_CHARS else None


def _rest(text: str, found: tuple[int, int]) -> str:
    return re.sub(r"^\W+", "", text[found[1] :])
