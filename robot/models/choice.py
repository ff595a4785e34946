"""Which models the settings call for."""

from dataclasses import dataclass
from pathlib import Path

from robot.core.errors import UsageError
from robot.core.settings import Settings
from robot.models.catalogue import Packing, find, is_piper_voice

HEARS_ONE_LANGUAGE = (
    "This recogniser hears only the main language. To hear also_speaks too, set stt.engine to "
    '"faster-whisper" with no stt.model, or use a speech server.'
)

_BOARD = Path("/proc/device-tree/model")
_VOSK = {"en": "vosk-model-small-en-us-0.15", "ja": "vosk-model-small-ja-0.22"}
_ENGINES = {Packing.ZIP: "vosk", Packing.WHISPER: "faster-whisper"}
_TELLTALES = {"model.bin": "faster-whisper", "am/final.mdl": "vosk", "final.mdl": "vosk"}


@dataclass(frozen=True)
class LocalRecogniser:
    engine: str
    model: str | Path  # a name in the catalogue, or the user's own folder
    quick: str | None = None  # a smaller model that goes first


def local_recogniser(settings: Settings) -> LocalRecogniser:
    """The one in use, or the one that stands in for a server."""
    stt, language = settings.stt, settings.language
    if stt.model and not stt.is_remote:
        named = _named(stt.model)
        if stt.engine not in ("auto", named.engine):
            raise UsageError(f"stt.model is for {named.engine}, but stt.engine is {stt.engine}.")
        return named
    if stt.engine == "vosk" and language not in _VOSK:
        raise UsageError(f"stt.model should be the folder of a Vosk model for {language!r}.")
    if stt.engine == "vosk" or (stt.engine != "faster-whisper" and language in _VOSK and _on_pi()):
        return LocalRecogniser("vosk", _VOSK[language])
    if language == "en":
        return LocalRecogniser("faster-whisper", "whisper-base")
    return LocalRecogniser("faster-whisper", "whisper-small", quick="whisper-base")


def alternatives(settings: Settings) -> list[LocalRecogniser]:
    """What could do the local recogniser's job, best first. Nothing replaces a named stt.model."""
    if settings.stt.model and not settings.stt.is_remote:
        return []
    names = ["whisper-base", _VOSK.get(settings.language), "whisper-small"]
    usual = local_recogniser(settings).model
    return [_named(name) for name in names if name and name != usual]


def needed(settings: Settings) -> list[str]:
    """All that has to be fetched before the robot can do without a network."""
    tts, english = settings.tts, settings.language == "en"
    names = _recognisers(settings)
    piper = tts.engine == "piper" or (tts.engine == "auto" and english)
    voice = voice_in_use(settings)
    if piper and is_piper_voice(voice):
        names.append(voice)
    elif english and (tts.is_remote or (piper and not voice)):
        names.append("en_US-ljspeech-medium")
    if "en" in settings.spoken_languages[1:]:
        names.append("en_US-ljspeech-medium")
    return [*names, "all-MiniLM-L6-v2"] if english else names


def voice_in_use(settings: Settings) -> str:
    """Each language has its own engine. The other's voice waits until its language is back."""
    voice = settings.tts.voice
    if settings.tts.engine != "auto":
        return voice
    for_piper = is_piper_voice(voice) or voice.lower().endswith(".onnx")
    waiting = {"en": voice.lower().endswith(".htsvoice"), "ja": for_piper}
    return "" if waiting.get(settings.language) else voice


def _recognisers(settings: Settings) -> list[str]:
    main, *others = (local_recogniser(settings.speaking(one)) for one in settings.spoken_languages)
    used = [main] if main.engine == "vosk" else [main, *others]
    models = dict.fromkeys(model for local in used for model in (local.model, local.quick))
    return [model for model in models if isinstance(model, str)]


def _named(name: str) -> LocalRecogniser:
    folder = Path(name).expanduser()
    for file, engine in _TELLTALES.items():
        if (folder / file).is_file():
            return LocalRecogniser(engine, folder)
    try:
        model = find(name)
        return LocalRecogniser(_ENGINES[model.packing], model.name)
    except (UsageError, KeyError):
        raise UsageError(
            f"stt.model: {name!r} is neither a recogniser that `robot models` lists, "
            "nor the folder of a Vosk or faster-whisper model."
        ) from None


def _on_pi() -> bool:
    return _BOARD.is_file() and b"Raspberry Pi" in _BOARD.read_bytes()
