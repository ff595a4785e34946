"""The checks and the parts report in English, for the log. The page says it in its own language.

A language's findings.yaml gives each sentence's translation, with {} for what varies; a skill's
words may add more under `findings`. A sentence that they lack stays as it is.
"""

import re
from functools import cache, lru_cache

from robot.core.secrets import redact
from robot.core.skill_folders import SKILLS
from robot.language import Locale


def translated(message: str, locale: Locale) -> str:
    message = redact(message)
    if locale.language == "en":
        return message
    return "".join(_sentence(each, locale.language) for each in _sentences(message)).rstrip()


def translated_whole(message: str, language: str) -> str:
    """Or, if any of its sentences has no translation, all of it as it is."""
    return _whole(redact(message), language)


def translations(locale: Locale) -> dict[str, str]:
    of_skills = (locale.of(folder.name).get("findings", {}) for folder in SKILLS.iterdir())
    return {en: own for each in (locale.data("findings"), *of_skills) for en, own in each.items()}


@lru_cache(32)
def _whole(message: str, language: str) -> str:
    translation = translated(message, Locale(language))
    return message if any(each in translation for each in _sentences(message)) else translation


def _sentences(message: str) -> list[str]:
    return re.split(r"(?<=[.?]) ", message)


def _sentence(english: str, language: str) -> str:
    for pattern, translation in _patterns(language):
        if found := pattern.fullmatch(english):
            return translation.format(*found.groups())
    return f"{english} "


@cache
def _patterns(language: str) -> list[tuple[re.Pattern[str], str]]:
    """The most exact first."""
    pairs = sorted(translations(Locale(language)).items(), key=lambda pair: -len(pair[0]))
    return [(re.compile("(.+?)".join(map(re.escape, en.split("{}")))), own) for en, own in pairs]
