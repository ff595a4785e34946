"""The robot synthesises a few commands and recognises them. It needs no sound device."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import soxr

from hardware.audio import RATE, Samples, silence
from robot.admin.doctor.software import absent_models, without_downloads
from robot.core.fallback import Fallback
from robot.core.finding import Finding, fail, ok, skip, warn
from robot.core.settings import Settings
from robot.hearing.engines import engines as recognisers
from robot.language import Locale
from robot.language.phrases import Phrases
from robot.models.choice import local_recogniser
from robot.voice.engines import Engine, engines

STAGE_WITHIN_S = 100
SLOW_S = 3  # to recognise one command

_CURE = "Choose another stt.model; `robot models` lists them."


def self_test(settings: Settings, limit_s: float = STAGE_WITHIN_S) -> Finding:
    settings = without_downloads(settings)
    if absent_models(settings):
        return skip("It needs the models.")
    commands = Locale(settings.language).data("doctor")["commands"]
    taken_s: dict[str, float] = {}
    voice, recogniser = engines(settings), recognisers(settings, ())
    with _timed(taken_s, "loading the voice"):
        voice.load(limit_s)
    with _timed(taken_s, "loading the recogniser"):
        recogniser.load(limit_s)
    with _timed(taken_s, "synthesis per command", len(commands)):
        clips = [synthesised(voice, command, limit_s) for command in commands]

    def recognise(clip: Samples) -> str:
        return recogniser.call(lambda engine: engine.final(clip), limit_s).strip()

    with _timed(taken_s, "recognition per command", len(commands)):
        heard = [recognise(clip) for clip in clips]
    return _verdict(settings, dict(zip(commands, heard, strict=True)), taken_s)


def synthesised(voice: Fallback[Engine], text: str, limit_s: float) -> Samples:
    """As a microphone would give it, with a little quiet at either end."""
    pieces = voice.call(lambda engine: list(engine(text)), limit_s)
    samples = np.concatenate([piece.samples for piece in pieces])
    quiet = silence(RATE // 4)
    return np.concatenate([quiet, soxr.resample(samples, pieces[0].rate, RATE), quiet])


@contextmanager
def _timed(taken_s: dict[str, float], stage: str, runs: int = 1) -> Iterator[None]:
    start = time.perf_counter()
    yield
    taken_s[stage] = (time.perf_counter() - start) / runs


def _verdict(settings: Settings, heard: dict[str, str], taken_s: dict[str, float]) -> Finding:
    right = [said for said, got in heard.items() if Phrases([said], settings.language, 0).find(got)]
    results = ", ".join(
        f'"{got}"' if said in right else f'"{got}" for "{said}"' for said, got in heard.items()
    )
    times = ", ".join(f"{stage} {seconds:.2f} s" for stage, seconds in taken_s.items())
    engine = settings.stt.engine if settings.stt.is_remote else local_recogniser(settings).engine
    report = f"{engine} got {len(right)} of {len(heard)}: {results}. Times: {times}."
    if not right:
        return fail(f"{report} {_CURE}")
    if 2 * len(right) <= len(heard):
        return warn(f"{report} That is few. {_CURE}")
    if taken_s["recognition per command"] > SLOW_S:
        return warn(f"{report} That is slow. Free the CPU, or use a speech server.")
    return ok(report)
