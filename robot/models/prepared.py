"""What an engine makes of a model before it can run it. It is made once, and kept in the cache."""

import os
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from robot.core.folders import cache_folder


class UnpreparedError(Exception):
    """Its message is the cause."""


def prepared(model: Path, module: str) -> Path:
    """The folder that `python -m MODULE MODEL FOLDER` fills.

    A child process does it, so that the daemon keeps none of that memory.
    """
    facts = f"{module} {model.resolve()} {model.stat().st_size} {model.stat().st_mtime_ns}"
    name = f"{model.parent.name}-{sha256(facts.encode()).hexdigest()[:8]}"
    folder = cache_folder() / "prepared" / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / ".lock"):
            if not folder.is_dir():  # else another process made it while this one waited
                _make(model, module, folder)
    return folder


def _make(model: Path, module: str, folder: Path) -> None:
    draft = folder.with_name(".draft")
    shutil.rmtree(draft, ignore_errors=True)  # a power cut may have left one
    draft.mkdir()
    command = [sys.executable, "-m", module, str(model), str(draft)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        shutil.rmtree(draft)
        raise UnpreparedError(done.stderr.strip().rpartition("\n")[2] or "too little memory")
    for path in draft.iterdir():
        with path.open("rb") as file:
            os.fsync(file.fileno())
    draft.rename(folder)
