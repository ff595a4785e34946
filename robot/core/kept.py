"""Stores that were set aside, as damaged or as replaced: `kept/<when and why>/<the same name>`."""

from datetime import datetime
from itertools import count
from pathlib import Path

FOLDER = "kept"
DAMAGED, REPLACED = "damaged", "replaced"
SIDE_FILES = ("-wal", "-shm", "-journal")


def kept_copies(store: Path) -> list[Path]:
    return sorted(store.parent.glob(f"{FOLDER}/*/{store.name}"))


def new_shelf(data_folder: Path, why: str) -> Path:
    """An empty folder for what is set aside now."""
    (data_folder / FOLDER).mkdir(mode=0o700, exist_ok=True)
    stamp = f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
    for number in count(1):
        shelf = data_folder / FOLDER / (f"{stamp}-{why}" + f"-{number}" * (number > 1))
        try:
            shelf.mkdir(mode=0o700)
        except FileExistsError:
            continue
        break
    return shelf


def set_aside(path: Path, shelf: Path) -> None:
    """Move a file or a folder, with whatever SQLite keeps beside it."""
    for name in (path.name + ending for ending in ("", *SIDE_FILES)):
        if (file := path.with_name(name)).exists() or file.is_symlink():
            file.rename(shelf / name)
            if not (shelf / path.name).exists():  # `kept_copies` finds a log by its store
                (shelf / path.name).touch(mode=0o600)
