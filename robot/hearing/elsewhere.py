"""A request that was recorded whole, by another microphone."""

import numpy as np

from hardware.audio import RATE, Samples, silence
from robot.core.settings.hearing import Wake
from robot.hearing.activity import FRAME, Silero
from robot.hearing.excerpts import Excerpt, Summons
from robot.hearing.wake_model import Verdict, WakeModel

_SPEECH_ABOVE = 0.5
_MARGIN = round(0.3 * RATE)
_WARM_UP = 32 * FRAME  # the wake model needs a second of sound before it judges any
_CALL_WITHIN = 2 * RATE


def excerpt_of(recording: Samples, silero: Silero, wake: Wake) -> Excerpt | None:
    """Without the quiet at its ends. None if nobody speaks: a recogniser would invent words."""
    voiced = np.flatnonzero(silero.chances(_frames(recording)) > _SPEECH_ABOVE)
    if not len(voiced):
        return None
    speech = recording[max(voiced[0] * FRAME - _MARGIN, 0) : (voiced[-1] + 1) * FRAME + _MARGIN]
    if wake.word and (end := _end_of_the_wake_word(speech, WakeModel(wake))):
        rest = speech[end:] if len(speech) - end > _MARGIN else None
        return Excerpt(speech, Summons.BY_WAKE_WORD, after_wake_word=rest)
    return Excerpt(speech)


def _end_of_the_wake_word(speech: Samples, model: WakeModel) -> int | None:
    """None is needed, but people say it from habit."""
    opening = np.concatenate([silence(_WARM_UP), speech[:_CALL_WITHIN]])
    for count, frame in enumerate(_frames(opening), 1):
        if model.judge(frame, chance_of_speech=1) is Verdict.YES:
            return count * FRAME - _WARM_UP
    return None


def _frames(sound: Samples) -> Samples:
    return np.pad(sound, (0, FRAME - len(sound) % FRAME)).reshape(-1, FRAME)
