"""What an engine makes of a model before it can run it. It is made once, and kept in the cache."""

import os
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from filelock import FileLock

from robot.core.folders import cache_folder


class UnpreparedError(Exception):
    """Its message is the cause."""


def prepared(model: Path, package: str, module: str) -> Path:
    """The folder that `python -m PACKAGE.MODULE MODEL FOLDER` fills.

    A child process does it, so that the daemon keeps none of that memory.
    """
    recipe = Path(str(files(package) / f"{module}.py")).read_text("utf-8")
    which = f"{model.parent.name}-{_digest(model.resolve())}"
    edition = _digest((recipe, model.stat().st_size, model.stat().st_mtime_ns))
    folder = cache_folder() / "prepared" / which / edition
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent.with_name(".lock")):
            if not folder.is_dir():  # else another process made it while this one waited
                _make(model, f"{package}.{module}", folder)
    return folder


def _make(model: Path, module: str, folder: Path) -> None:
    draft = folder.with_name(".draft")
    shutil.rmtree(folder.parent)  # an earlier edition, or the draft that a power cut left
    draft.mkdir(parents=True)
    command = [sys.executable, "-m", module, str(model), str(draft)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        shutil.rmtree(draft)
        raise UnpreparedError(done.stderr.strip().rpartition("\n")[2] or "too little memory")
    for path in draft.iterdir():
        with path.open("rb") as file:
            os.fsync(file.fileno())
    draft.rename(folder)


def _digest(facts: object) -> str:
    return sha256(str(facts).encode()).hexdigest()[:8]
