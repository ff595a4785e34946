"""What a transcript amounts to, by its words alone: Whisper puts a full stop after anything."""

import re
import unicodedata

from rapidfuzz import fuzz

from robot.conversation.inputs import Sense
from robot.kit.command import Command
from robot.language import Locale

SHORTEST_ECHO_CHARS = 8
ECHO_SIMILARITY = 85


def sense_of(
    text: str,
    understood: Command | None,
    locale: Locale,
    *,
    own_words: str = "",
    ringing: bool = False,
) -> Sense:
    """`own_words` are what the robot was saying when this speech began."""
    words, patterns = _plain(text, locale), locale.data("turns")
    if not words:
        return Sense.NOTHING
    if ringing and is_hush(text, locale):
        return Sense.HUSH
    if _echoes(words, _plain(own_words, locale)):
        return Sense.ECHO
    may_go_on = understood and (understood.open_ended or understood.missing)
    if understood and not may_go_on:
        return Sense.COMMAND
    if _fits(patterns["murmur"], words):
        return Sense.MURMUR
    if _fits(patterns["unfinished"], words) and not _fits(patterns["finished"], words):
        return Sense.UNFINISHED
    is_whole = _fits(patterns["question"], words) and not _fits(patterns["open_question"], words)
    return Sense.QUESTION if is_whole and not understood else Sense.COMPLETE


def may_go_ahead(text: str, understood: Command | None, locale: Locale) -> bool:
    """Whether the model may have these words before the person has even paused."""
    is_personal = _fits(locale.data("turns")["personal"], _plain(text, locale))
    return sense_of(text, understood, locale) is Sense.QUESTION and not is_personal


def is_hush(text: str, locale: Locale) -> bool:
    return _fits(locale.data("turns")["hush"], _plain(text, locale))


def _plain(text: str, locale: Locale) -> str:
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    words = "".join(char if _is_of_a_word(char) else " " for char in text).split()
    spaced = locale.data("grammar")["spaces_between_words"] == "yes"
    return (" " if spaced else "").join(words)  # a recogniser may add spaces where none belong


def _is_of_a_word(char: str) -> bool:
    return char == "'" or unicodedata.category(char)[0] in "LMN"  # a letter, accent or number


def _fits(patterns: list[str], words: str) -> bool:
    return any(re.search(pattern.replace("\n", ""), words) for pattern in patterns)


def _echoes(words: str, own_words: str) -> bool:
    fits_inside = SHORTEST_ECHO_CHARS <= len(words) <= 1.2 * len(own_words)
    return fits_inside and fuzz.partial_ratio(words, own_words) >= ECHO_SIMILARITY
