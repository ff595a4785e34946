"""Enrolling and identifying from files."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from hardware.audio import RATE, Samples
from robot.core.errors import RobotError
from robot.core.services import Services
from robot.hearing.recording import read_recording
from robot.language import Locale
from robot.skills.people.enrolling import checked_name
from robot.skills.people.store import People
from robot.skills.people.vectors import VOICE, Vector
from robot.skills.people.voices.known import KnownVoices
from robot.skills.people.voices.matching import SHORTEST_TO_LEARN_S

READ_S = 60  # of a longer recording, the rest is left unread


def enrol(services: Services, name: str, clips: Sequence[Path]) -> str:
    """Nothing is stored unless every file will do. Returns the name as it is kept."""
    people: People = services[People]
    name = people.find(name) or checked_name(name, Locale("en"))
    voice = [_voice_in(clip, services[KnownVoices]) for clip in clips]
    people.add(name, VOICE, voice, datetime.now(UTC))
    return name


def identify(services: Services, path: Path) -> str:
    """Empty when unsure."""
    sound = _sound_in(path)
    voices: KnownVoices = services[KnownVoices]
    return voices.identify(sound).name if services[People].vectors(VOICE) else ""


def _voice_in(clip: Path, voices: KnownVoices) -> Vector:
    sound = _sound_in(clip)
    voices.load(progress=True)
    voice = voices.identify(sound)
    if voice.vector is None:
        raise RobotError(f"{clip} is silent, or holds no speech. Record a whole sentence.")
    if voice.speech_s < SHORTEST_TO_LEARN_S:
        raise RobotError(
            f"{clip} is too short: it has under {SHORTEST_TO_LEARN_S:g} s of speech. "
            "Record a whole sentence."
        )
    return voice.vector


def _sound_in(clip: Path) -> Samples:
    pieces, length = [], 0
    for piece in read_recording(clip):
        pieces.append(piece)
        if (length := length + len(piece)) >= READ_S * RATE:
            break
    return np.concatenate(pieces)
