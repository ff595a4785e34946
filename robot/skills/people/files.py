"""Enrolling and identifying from files."""

import re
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
from robot.skills.people.faces.known import Face, KnownFaces, NoPicture
from robot.skills.people.store import People
from robot.skills.people.vectors import FACE, VOICE, Vector
from robot.skills.people.voices.known import KnownVoices
from robot.skills.people.voices.matching import SHORTEST_TO_LEARN_S

READ_S = 60  # of a longer recording, the rest is left unread
LARGEST_PICTURE_MB = 50

_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|BM", re.DOTALL)


def enrol(services: Services, name: str, clips: Sequence[Path], pictures: Sequence[Path]) -> str:
    """Nothing is stored unless every file will do. Returns the name as it is kept."""
    people: People = services[People]
    name = people.find(name) or checked_name(name, Locale("en"))
    voice = [_voice_in(clip, services[KnownVoices]) for clip in clips]
    face = [_face_in(picture, services[KnownFaces]) for picture in pictures]
    for trait, vectors in ((VOICE, voice), (FACE, face)):
        if vectors:
            people.add(name, trait, vectors, datetime.now(UTC))
    return name


def identify(services: Services, path: Path) -> str:
    """Empty when unsure, as for a picture of several people."""
    if _is_a_picture(path):
        found = _faces_in(path, services[KnownFaces]) if services[People].vectors(FACE) else []
        return found[0].name if len(found) == 1 else ""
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


def _face_in(picture: Path, faces: KnownFaces) -> Vector:
    if not _is_a_picture(picture):
        raise RobotError(f"{picture} is not JPEG, PNG, WebP or BMP. Save it as one of those.")
    found = _faces_in(picture, faces)
    if len(found) != 1:
        count = f"{len(found)} faces" if found else "no face"
        raise RobotError(f"{picture} shows {count}. Use a clear picture of one, from the front.")
    return found[0].vector


def _faces_in(picture: Path, faces: KnownFaces) -> list[Face]:
    if picture.stat().st_size > LARGEST_PICTURE_MB * 10**6:
        raise RobotError(f"{picture} is over {LARGEST_PICTURE_MB} MB. Save a smaller copy.")
    try:
        return faces.faces_in(picture.read_bytes(), progress=True)
    except NoPicture as error:
        raise RobotError(f"Cannot read {picture}: {error}. Save it again.") from None


def _is_a_picture(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return bool(_PICTURE.match(file.read(12)))
    except OSError as error:
        raise RobotError(f"Cannot read {path}: {error.strerror}. Check the name.") from None
