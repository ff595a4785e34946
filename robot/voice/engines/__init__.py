"""The synthesisers, and the order in which they stand in for each other."""

from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module

from hardware.audio.blocks import Clip
from robot.core.fallback import Fallback
from robot.core.settings import Settings
from robot.language import Locale
from robot.models.choice import voice_in_use

Engine = Callable[[str], Iterable[Clip]]  # from words to one continuous sound, in pieces


def engines(settings: Settings) -> Fallback[Engine]:
    """The chosen one; the language's own, if that is remote; then pyttsx3."""
    rules = Locale(settings.language).data("voice")
    first = rules["engine"] if settings.tts.engine == "auto" else settings.tts.engine
    voices = {first: voice_in_use(settings)}  # a voice's name means nothing to another engine
    for name in (rules["engine"], "pyttsx3") if settings.tts.is_remote else ("pyttsx3",):
        voices.setdefault(name, "")
    loaders = {f"The voice engine {n}": partial(_load, n, settings, v) for n, v in voices.items()}
    return Fallback(loaders, warm=lambda engine: list(engine(rules["sample"])))


def _load(name: str, settings: Settings, voice: str) -> Engine:
    engine: Engine = import_module(f"{__name__}.{name}").Synthesiser(settings, voice)
    return engine
