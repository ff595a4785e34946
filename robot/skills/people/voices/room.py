"""How a voice would sound from across a room, since few enrol from where they will stand."""

import numpy as np

from hardware.audio import RATE, Samples

_REVERB_S = 0.35  # to fall by 60 dB
_ECHO_BELOW_DB, _NOISE_BELOW_DB = 3, 15
_NOISE_FALLS_FROM_HZ = 300


def across_a_room(sound: Samples) -> Samples:
    chance = np.random.default_rng(0)
    length = round(_REVERB_S * RATE)
    response = chance.normal(size=length) * np.logspace(0, -3, length)
    response *= 10 ** (-_ECHO_BELOW_DB / 20) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(sound) + length).bit_length()  # a power of two is far quicker
    wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))
    slope = np.maximum(np.fft.rfftfreq(size, 1 / RATE), _NOISE_FALLS_FROM_HZ) ** -0.5
    noise = np.fft.irfft(np.fft.rfft(chance.normal(size=size)) * slope)
    wet, noise = wet[: len(sound) + length], noise[: len(sound) + length]
    mixed: Samples = wet + noise * wet.std() / noise.std() * 10 ** (-_NOISE_BELOW_DB / 20)
    return mixed.astype(np.float32)
