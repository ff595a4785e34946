"""Repeatable synthetic speech: Piper for English, OpenJTalk for Japanese."""

import os
from functools import cache
from hashlib import sha256

import numpy as np
import soxr

from robot.core.folders import cache_folder
from robot.models import fetch

RATE = 16_000
VOICE = "en_US-john-medium"
_PEAK = 0.7
_AUDIBLE = 0.01
_CLIPS = cache_folder() / "test-speech"  # loading a synthesiser takes longer than most tests


def spoken(text, language="en", voice=VOICE):
    """Float samples at 16 kHz, with no silence at either end."""
    path = _CLIPS / f"{sha256(f'{language}|{voice}|{text}'.encode()).hexdigest()[:16]}.npy"
    if not path.exists():
        samples, rate = _japanese(text, voice) if language == "ja" else _english(text, voice)
        samples = soxr.resample(samples.astype(np.float32), rate, RATE)
        samples *= _PEAK / np.abs(samples).max()
        audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
        _CLIPS.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.npy")
        np.save(draft, samples[audible[0] : audible[-1] + 1])
        draft.replace(path)
    return np.load(path)


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


@cache
def _piper(voice):
    from piper import PiperVoice

    return PiperVoice.load(fetch(voice, progress=False) / f"{voice}.onnx")


def _english(text, voice):
    from piper import SynthesisConfig

    chunks = list(_piper(voice).synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0)))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


def _japanese(text, voice):
    """Open JTalk has one voice. "low" plays it slower, as if from a larger throat, and deeper."""
    import pyopenjtalk

    if voice != "low":
        return pyopenjtalk.tts(text)
    samples, rate = pyopenjtalk.tts(text, speed=1.2, half_tone=-6)
    return samples, 0.86 * rate
