"""The wake word and a sentence in a synthetic voice, said close or across a kitchen."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from zlib import crc32

import numpy as np
import yaml

from benchmarks.recordings import recordings
from hardware.audio import RATE
from tests.support.speech import silence, spoken

SCRIPT = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text("utf-8"))
PLACES = ("close", "kitchen")
VOICES = {
    ("en", "tuning"): ("en_US-john-medium", "en_US-ljspeech-medium"),
    ("en", "held out"): ("en_GB-cori-high", "en_US-john-medium", "en_US-ljspeech-medium"),
    ("ja", "tuning"): ("plain",),
    ("ja", "held out"): ("low", "plain"),
}
PAUSES_S = (0.1, 0.3, 0.8)  # after the wake word
AROUND_S = 0.5  # the room is heard before the speech and after it
REVERB_S = 0.45
DISHES_BELOW_DB = 10


@dataclass(frozen=True)
class Clip:
    language: str
    sentence: str
    is_command: bool
    voice: str
    place: str

    def samples(self, data):
        random = np.random.default_rng(crc32(f"{self.sentence}{self.voice}".encode()))
        wake, words = (
            spoken(text, self.language, self.voice)
            for text in (SCRIPT[self.language]["wake"], self.sentence)
        )
        speech = np.concatenate([wake, silence(random.choice(PAUSES_S)), words])
        return speech if self.place == "close" else in_kitchen(speech, dishes(data), random)


def clips(language, part):
    sentences = SCRIPT[language][part]
    return [
        Clip(language, sentence, kind == "commands", voice, place)
        for kind in ("commands", "others")
        for sentence, voice, place in product(sentences[kind], VOICES[language, part], PLACES)
    ]


@cache
def dishes(data):
    (recording,) = recordings(data, "noise", "doing_the_dishes")
    return recording.samples


def in_kitchen(speech, noise, random):
    """Reverberation 3 dB below the direct sound, and noise `DISHES_BELOW_DB` below the two."""
    length = round(REVERB_S * RATE)
    response = random.normal(size=length) * np.exp(-6.9 * np.arange(length) / length)
    response[:80] = 0
    response /= np.linalg.norm(response)
    response[0] = 1.4
    size = len(speech) + length
    wet = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size), size)
    power, wet = np.mean(wet**2), np.pad(wet, round(AROUND_S * RATE))
    start = random.integers(len(noise) - len(wet))
    noise = noise[start : start + len(wet)]
    mixed = wet + noise * np.sqrt(power / np.mean(noise**2)) * 10 ** (-DISHES_BELOW_DB / 20)
    return (0.4 * mixed / np.abs(mixed).max()).astype(np.float32)
