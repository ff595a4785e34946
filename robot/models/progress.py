"""How far each download has come. It is read from the disk, so any process's shows."""

import fcntl
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from robot.models import cached, models_folder
from robot.models.catalogue import Model, catalogue, find


class Stage(StrEnum):
    ABSENT = auto()
    FETCHING = auto()
    FETCHED = auto()


@dataclass(frozen=True)
class Progress:
    name: str
    stage: Stage
    done_mb: int
    total_mb: int


def progress(needed: list[str]) -> list[Progress]:
    """Of the needed models, and of any other that is on its way."""
    others = [model.name for model in catalogue() if _is_being_fetched(model)]
    return [_progress(find(name)) for name in dict.fromkeys([*needed, *others])]


def _progress(model: Model) -> Progress:
    if cached(model.name):
        return Progress(model.name, Stage.FETCHED, model.download_mb, model.download_mb)
    stage = Stage.FETCHING if _is_being_fetched(model) else Stage.ABSENT
    done_mb = _bytes_in(models_folder() / f".{model.name}.draft/downloads") // 10**6
    return Progress(model.name, stage, done_mb, max(model.download_mb, done_mb))


def _is_being_fetched(model: Model) -> bool:
    try:
        with (models_folder() / f".{model.name}.lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def _bytes_in(folder: Path) -> int:
    with suppress(OSError):  # there is none yet, or it has just taken its real name
        return sum(file.stat().st_size for file in folder.iterdir())
    return 0
