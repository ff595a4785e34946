"""The public requests, and which of them may be learned from."""

import json
from pathlib import Path
from zlib import crc32

from robot.core.answers import Json

# In English, half of a checksum's values is only a fifth of the rows: all of CLINC150's are even.
_HELD_OUT = {"en": (1, 3), "ja": (3,)}
LANGUAGES = tuple(_HELD_OUT)


def read(file: Path) -> list[Json]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def is_for_development(text: str) -> bool:
    """Only these rows may be read by whoever writes sentences or sets thresholds."""
    return crc32(text.encode()) % 2 == 0


def is_held_out(text: str, language: str) -> bool:
    return crc32(text.encode()) % 4 in _HELD_OUT[language]
