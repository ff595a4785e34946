"""The values on offer where a setting's type would also take any file's name, or any text."""

from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import available_timezones

from babel import Locale as Tongue

from robot.admin.extras import japanese_command
from robot.core.errors import UsageError
from robot.core.settings import Settings, languages
from robot.core.settings.hearing import WAKE_WORDS
from robot.language import Locale
from robot.models import cached, models_folder
from robot.models.catalogue import is_piper_voice


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    language: str = ""  # the only one that it suits
    command: str = ""  # installs the extra that it lacks


def choices(name: str, settings: Settings, locale: Locale) -> list[Choice]:
    """Empty if the setting's type says all. `settings` are those that the value would join."""
    return _OFFERS[name](settings, locale) if name in _OFFERS else []


def _languages(settings: Settings, locale: Locale) -> list[Choice]:
    commands = {"ja": japanese_command()}
    return [
        Choice(code, Tongue(code).get_display_name() or code, command=commands.get(code, ""))
        for code in languages()
    ]


def _zones(settings: Settings, locale: Locale) -> list[Choice]:
    zones = (zone for zone in sorted(available_timezones()) if "/" in zone or zone == "UTC")
    named = [Choice(zone, zone.replace("_", " ")) for zone in zones if not zone.startswith("Etc/")]
    return [Choice("", _system_zone(locale)), *named]


def _system_zone(locale: Locale) -> str:
    """Named, since a new Pi's is often not its owner's, and every alarm would then be wrong."""
    words = locale.data("settings")["choices"]
    try:
        return str(words["system_named"].format(zone=Settings(timezone="").zone))
    except UsageError:
        return str(words["system"])


def _wake_words(settings: Settings, locale: Locale) -> list[Choice]:
    as_said = locale.data("hearing").get("wake_words", {})
    models = [
        Choice(word, as_said.get(word, word.replace("_", " ").title())) for word in WAKE_WORDS
    ]
    return [*models, Choice("", locale.data("settings")["choices"]["no_wake_word"])]


def _voices(settings: Settings, locale: Locale) -> list[Choice]:
    if settings.tts.is_remote:  # any name that the server knows, which is never read as a file's
        return []
    words = locale.data("settings")["choices"]
    usual = Choice("", words["usual_voice"])
    if settings.tts.engine not in ("auto", "piper"):
        return [usual]
    fetched = filter(is_piper_voice, (folder.name for folder in models_folder().glob("*")))
    return [usual] + [
        Choice(voice, voice if cached(voice) else words["to_fetch"].format(name=voice), "en")
        for voice in sorted({*_PIPER_VOICES, *fetched})
        if voice.startswith("en_")
    ]


_PIPER_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high")  # all pinned
_OFFERS: dict[str, Callable[[Settings, Locale], list[Choice]]] = {
    "language": _languages,
    "timezone": _zones,
    "wake.word": _wake_words,
    "tts.voice": _voices,
}
