"""What an engine makes of a model before it can run it. It is made once, and kept in the cache."""

import os
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from robot.core.errors import RobotError
from robot.core.folders import cache_folder

_MADE_FROM = ".made-from"


def prepared(model: Path, maker: str, *sources: Path) -> Path:
    """The folder that `python -m MAKER MODEL FOLDER` fills.

    It is made again if the model or the maker's `sources` change, or a file is cut short.
    """
    stat = model.stat()
    recipe = _digest((stat.st_size, stat.st_mtime_ns, [path.read_bytes() for path in sources]))
    folder = cache_folder() / "prepared" / f"{model.parent.name}-{_digest(model.resolve())}"
    try:
        if not _is_whole(folder, recipe):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_name(".lock")):
                if not _is_whole(folder, recipe):  # else another process made it meanwhile
                    _make(model, maker, folder)
                    (folder / _MADE_FROM).write_text(_stamp(folder, recipe))
    except OSError as error:
        raise RobotError(
            f"Cannot prepare {model} in {folder.parent}: {error.strerror}. "
            "Make sure that the folder is yours, and has room."
        ) from None
    return folder


def _make(model: Path, maker: str, folder: Path) -> None:
    """A child process does it, so that the daemon keeps none of that memory."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    command = [sys.executable, "-P", "-m", maker, str(model), str(folder)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        shutil.rmtree(folder)
        cause = done.stderr.strip().rpartition("\n")[2] or "too little memory"
        raise RobotError(
            f"Cannot prepare {model} ({cause}). Make room on the disk or, if the model is damaged, "
            "remove its folder and fetch it again."
        )
    for path in folder.iterdir():
        with path.open("rb") as file:
            os.fsync(file.fileno())


def _is_whole(folder: Path, recipe: str) -> bool:
    stamp = folder / _MADE_FROM
    return stamp.is_file() and stamp.read_text() == _stamp(folder, recipe)


def _stamp(folder: Path, recipe: str) -> str:
    return _digest((recipe, sorted((p.name, p.stat().st_size) for p in folder.glob("[!.]*"))))


def _digest(facts: object) -> str:
    return sha256(str(facts).encode()).hexdigest()[:8]
