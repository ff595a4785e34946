"""The recognisers, and the order in which they stand in for each other."""

import logging
from functools import partial
from pathlib import Path

from hardware.audio import RATE, silence
from robot.core.errors import RobotError
from robot.core.fallback import Fallback
from robot.core.settings import Settings
from robot.hearing.engines.bilingual import Bilingual
from robot.hearing.engines.recogniser import Recogniser
from robot.models import fetch
from robot.models.choice import HEARS_ONE_LANGUAGE, LocalRecogniser, local_recogniser
from robot.models.stand_in import with_stand_in

log = logging.getLogger(__name__)


def engines(settings: Settings, names: tuple[str, ...]) -> Fallback[Recogniser]:
    """The server, if there is one; then the local engine, which loads only when it is needed."""
    local = local_recogniser(settings)
    loaders = {local.engine: partial(_for_the_house, settings, names)}
    if settings.stt.is_remote:
        loaders = {settings.stt.engine: partial(_remote, settings), **loaders}
        try:
            with_stand_in(settings, _folder)  # now, since a turn cannot wait for a download
        except RobotError as error:
            log.warning("Nothing can stand in for the speech server yet. %s", error)
    named = {f"The recogniser {name}": load for name, load in loaders.items()}
    return Fallback(named, warm=lambda engine: engine.final(silence(RATE)))


def _remote(settings: Settings) -> Recogniser:
    if settings.stt.engine == "wyoming":
        from robot.hearing.engines.wyoming import WyomingRecogniser

        return WyomingRecogniser(settings)
    from robot.hearing.engines.openai import OpenAIRecogniser

    return OpenAIRecogniser(settings)


def _for_the_house(settings: Settings, names: tuple[str, ...]) -> Recogniser:
    def load(language: str) -> Recogniser:
        local = partial(_local, language=language, names=names)
        return with_stand_in(settings.speaking(language), local)

    main, *others = settings.spoken_languages
    recogniser = load(main)
    if not others:
        return recogniser
    if recogniser.chances_of_languages(silence(RATE)):
        return Bilingual({main: recogniser} | {other: load(other) for other in others})
    log.warning("%s", HEARS_ONE_LANGUAGE)
    return recogniser


def _local(local: LocalRecogniser, language: str, names: tuple[str, ...]) -> Recogniser:
    if local.engine == "vosk":
        from robot.hearing.engines.vosk import VoskRecogniser

        return VoskRecogniser(_folder(local), language)
    from robot.hearing.engines.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(_folder(local), language, names, _quick(local))


def _quick(local: LocalRecogniser) -> Path | None:
    try:
        return fetch(local.quick) if local.quick else None
    except RobotError as error:
        log.warning("Recognition will be slower without %s. %s", local.quick, error)
        return None


def _folder(local: LocalRecogniser) -> Path:
    return local.model if isinstance(local.model, Path) else fetch(local.model)
