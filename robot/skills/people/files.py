"""Enrolling and identifying from files."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from hardware.audio import RATE, Samples
from robot.core.errors import RobotError
from robot.core.services import Services
from robot.hearing.recording import read_recording
from robot.language import Locale
from robot.skills.people.enrolling import checked_name
from robot.skills.people.faces.known import EVERY_LOOK, Face, KnownFaces, NoPicture, distance
from robot.skills.people.store import People
from robot.skills.people.vectors import FACE, VOICE, Vector
from robot.skills.people.voices import matching
from robot.skills.people.voices.known import KnownVoices

READ_S = 60  # of a longer recording, the rest is left unread
LARGEST_PICTURE_MB = 50
ANOTHER_FACE_BEYOND = 0.7  # looser than for naming: photographs may be years apart

_USE_ANOTHER_NAME = "Use another name, or first run `robot people remove`."
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|BM|II\*\0|MM\0\*", re.DOTALL)
_OTHER_PICTURE = re.compile(rb"....ftyp(hei|hev|mif1|avif)|GIF8", re.DOTALL)


def enrol(services: Services, name: str, clips: Sequence[Path], pictures: Sequence[Path]) -> str:
    """Nothing is stored unless every file will do. Returns what to tell the owner."""
    people: People = services[People]
    name = people.find(name) or checked_name(name, Locale("en"))
    voice = [_voice_in(clip, services[KnownVoices]) for clip in clips]
    face = [_face_in(picture, services[KnownFaces]) for picture in pictures]
    household = people.vectors(VOICE)
    _require_one_voice(voice, name, household)
    _require_one_face(face, name, people.vectors(FACE))
    for trait, vectors in ((VOICE, voice), (FACE, [each.vector for each in face])):
        if vectors:
            people.add(name, trait, vectors, datetime.now(UTC))
    if voice and (alike := matching.sounds_like(voice, name, household)):
        return f"Enrolled {name}, who sounds so like {alike} that neither may be recognised."
    return f"Enrolled {name}."


def identify(services: Services, path: Path) -> str:
    """Empty when unsure, as for a picture of several people."""
    if _is_a_picture(path):
        found = _faces_in(path, services[KnownFaces]) if services[People].vectors(FACE) else []
        return found[0].name if len(found) == 1 else ""
    sound = _sound_in(path)
    voices: KnownVoices = services[KnownVoices]
    return voices.identify(sound).name if services[People].vectors(VOICE) else ""


def _require_one_voice(voice: list[Vector], name: str, household: matching.Household) -> None:
    if not matching.are_one_voice(voice):
        raise RobotError("Those clips are not all of one voice. Give only that person's.")
    if voice and name in household and matching.is_anothers(voice, household[name]):
        raise RobotError(f"That is not the voice enrolled as {name}. {_USE_ANOTHER_NAME}")


def _require_one_face(faces: list[Face], name: str, household: Mapping[str, Vector]) -> None:
    for face in faces:
        if face.name not in ("", name):
            raise RobotError(f"That face is enrolled as {face.name}. Remove them if that is wrong.")
        if distance(face.vector, faces[0].vector[np.newaxis]) > ANOTHER_FACE_BEYOND:
            raise RobotError("Those pictures are not all of one face. Give only that person's.")
        if name in household and distance(face.vector, household[name]) > ANOTHER_FACE_BEYOND:
            raise RobotError(f"That is not the face enrolled as {name}. {_USE_ANOTHER_NAME}")


def _voice_in(clip: Path, voices: KnownVoices) -> Vector:
    sound = _sound_in(clip)
    voices.load(progress=True)
    if (sample := voices.sample(sound)) is not None:
        return sample
    if not voices.identify(sound).speech_s:
        raise RobotError(f"{clip} is silent, or holds no speech. Record a whole sentence.")
    raise RobotError(
        f"{clip} is too short: it has under {matching.SHORTEST_TO_LEARN_S:g} s of speech. "
        "Record a whole sentence."
    )


def _sound_in(clip: Path) -> Samples:
    pieces, length = [], 0
    for piece in read_recording(clip):
        pieces.append(piece)
        if (length := length + len(piece)) >= READ_S * RATE:
            break
    return np.concatenate(pieces)


def _face_in(picture: Path, faces: KnownFaces) -> Face:
    if not _is_a_picture(picture):
        raise _unreadable_picture(picture)
    found = _faces_in(picture, faces)
    if len(found) != 1:
        count = f"{len(found)} faces" if found else "no face"
        raise RobotError(f"{picture} shows {count}. Use a clear picture of one, from the front.")
    return found[0]


def _faces_in(picture: Path, faces: KnownFaces) -> list[Face]:
    if picture.stat().st_size > LARGEST_PICTURE_MB * 10**6:
        raise RobotError(f"{picture} is over {LARGEST_PICTURE_MB} MB. Save a smaller copy.")
    encoded = picture.read_bytes()
    looks = (faces.faces_in(encoded, look, progress=True) for look in EVERY_LOOK)
    try:
        return next(filter(None, looks), [])
    except NoPicture as error:
        raise RobotError(f"Cannot read {picture}: {error}. Save it again.") from None


def _is_a_picture(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = file.read(12)
    except OSError as error:
        raise RobotError(f"Cannot read {path}: {error.strerror}. Check the name.") from None
    if _OTHER_PICTURE.match(start):
        raise _unreadable_picture(path)
    return bool(_PICTURE.match(start))


def _unreadable_picture(path: Path) -> RobotError:
    return RobotError(f"{path} is not JPEG, PNG, WebP, TIFF or BMP. Save it as one of those.")
