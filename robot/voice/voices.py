"""A voice for each language of the house, and which of them says which words."""

import logging
import re
from collections.abc import Iterator
from functools import cache

from hardware.audio.blocks import Clip
from robot.core.settings import Settings
from robot.language import Locale
from robot.voice import sounds
from robot.voice.engines import engines
from robot.voice.speakable import has_words

log = logging.getLogger(__name__)

ENGINE_S = 10  # for each piece of sound


class Voices:
    """Only the main language's is loaded ahead. The others load when they first speak."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._engines = {
            each: engines(settings.speaking(each)) for each in settings.spoken_languages
        }
        self._warn_once = cache(log.warning)

    @property
    def degraded(self) -> bool:
        return any(voice.degraded for voice in self._engines.values())

    def load(self) -> None:
        self._engines[self._settings.language].load(ENGINE_S)

    def stream(self, words: str, language: str) -> Iterator[Clip]:
        for part, its_language in self._parts(words, language):
            if has_words(part):
                yield from self._in_one_voice(part, its_language)

    def _in_one_voice(self, words: str, language: str) -> Iterator[Clip]:
        voice = self._engines[language]
        return voice.stream(lambda engine: sounds.trimmed(engine(words)), ENGINE_S)

    def _parts(self, words: str, language: str) -> list[tuple[str, str]]:
        """Piper would say "Japanese letter" for each kana of a timer's name."""
        foreign = Locale(language).data("voice").get("foreign")
        is_local = self._settings.speaking(language).tts.engine in ("auto", "piper", "pyttsx3")
        if not (foreign and is_local and re.search(foreign["run"], words)):
            return [(words, language)]
        other = foreign["language"]
        if other not in self._engines:
            self._warn_once('Some words cannot be spoken without also_speaks = ["%s"].', other)
            return [(re.sub(foreign["run"], foreign["instead"], words), language)]
        parts = re.split(f"({foreign['run']})", words)
        return [(part, other if index % 2 else language) for index, part in enumerate(parts)]
