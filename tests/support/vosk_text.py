"""A sentence as Vosk would write it, and what the robot's engine then makes of that."""

import re
import unicodedata

from robot.hearing.engines.vosk import likeliest
from robot.language import Locale
from robot.language.sounds import sounded_out

_KANJI = "〇一二三四五六七八九"


def as_vosk_writes(sentence, language):
    """Words apart, in lower case, with no punctuation or digits."""
    text = unicodedata.normalize("NFKC", sentence).lower()
    text = re.sub(r"\d+", lambda digits: _in_words(int(digits[0]), language), text)
    return " ".join(text[word.start : word.end] for word in sounded_out(text, language))


def through_vosk(robot, *alternatives):
    locale = Locale(robot.settings.language)
    return likeliest(alternatives, lambda text: robot.mind.nearest(robot.dialogue, text), locale)


def _in_words(number, language):
    tens, units = divmod(number, 10)
    if number >= 100:
        return str(number)
    if language == "ja":
        ten = (_KANJI[tens] * (tens > 1) + "十") * (tens > 0)
        return ten + _KANJI[units] * (units > 0 or not tens)
    words = Locale(language).data("numbers")["words"]
    parts = [number] if str(number) in words else [10 * tens, units]
    return " ".join(words[str(part)][0] for part in parts)
