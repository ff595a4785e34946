"""A text is read by the rules of its own language, whichever the robot is set to."""

import re
from functools import cache, lru_cache

from robot.core.settings import languages
from robot.language import Locale, language_of

_compiled = cache(re.compile)


@cache
def all_locales() -> dict[str, Locale]:
    return {language: Locale(language) for language in languages()}


@lru_cache(4096)
def locales_of(text: str) -> tuple[Locale, ...]:
    """The language that `text` is mostly in, and then any other that it has a word of."""
    locales = all_locales()
    main = locales[language_of(text, next(iter(locales)))]
    return main, *(one for one in locales.values() if one is not main and _shows(one, text))


def locale_of(text: str) -> Locale:
    return locales_of(text)[0]


def pattern(locale: Locale, name: str) -> re.Pattern[str]:
    """One of the regular expressions in a language's files."""
    return _compiled(locale.of("memory")[name])


def patterns(locale: Locale, name: str) -> list[re.Pattern[str]]:
    return [_compiled(expression) for expression in locale.of("memory")[name]]


def _shows(locale: Locale, text: str) -> bool:
    return bool(re.search(locale.data("grammar")["sign_of_this_language"], text))
