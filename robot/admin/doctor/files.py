"""The disk, and what the robot keeps on it."""

import os
import shutil
from contextlib import closing
from pathlib import Path

from robot.core.database import Database, Layout
from robot.core.events import Events
from robot.core.finding import Finding, fail, ok, warn
from robot.core.folders import cache_folder
from robot.core.kept import DAMAGED, kept_copies
from robot.core.settings import Settings

FULL_MB = 20
LOW_MB = 500

_FREE_SOME = "Free some: `sudo apt clean` and `sudo journalctl --vacuum-size=50M` are a start."


def disk(settings: Settings) -> Finding:
    folders = [_nearest_existing(folder) for folder in (settings.data_folder, cache_folder())]
    for folder, purpose in zip(folders, ("data folder", "models' folder"), strict=True):
        if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
            return fail(
                f"The {purpose} cannot be written. Check its owner, and that the disk has not "
                "turned read-only.",
                str(folder),
            )
    free_mb = min(shutil.disk_usage(folder).free for folder in folders) // 10**6
    if free_mb < FULL_MB:
        return fail(f"{free_mb} MB are free, too little to keep memories or timers. {_FREE_SOME}")
    if free_mb < LOW_MB:
        return warn(f"Only {free_mb} MB are free. {_FREE_SOME}")
    return ok(f"{free_mb / 1000:.1f} GB are free.")


def store(settings: Settings, layout: Layout, part: str) -> Finding:
    with closing(Database(settings.data_folder, layout, part, events := Events())) as database:
        path = database.path
        if not os.access(path, os.F_OK):  # opening would create it
            return ok("Nothing is stored yet.")
        database.verify()
    if part in events.mended:
        return fail(events.mended[part])
    if not os.access(path, os.W_OK):
        return fail(f"{path} cannot be written. Check its owner.")
    if shelves := [copy.parent for copy in kept_copies(path) if DAMAGED in copy.parent.name]:
        return warn(
            "It was damaged, and rebuilt from what could be read. If something is missing, "
            f"`robot restore` brings back a backup. If not, delete {shelves[-1]}."
        )
    found = path.stat()
    if found.st_mode & 0o077:
        return warn(f"Other users may read it. Run `chmod 600 {path}`.")
    return ok(f"{found.st_size / 10**6:.1f} MB, with no damage.")


def _nearest_existing(folder: Path) -> Path:
    folder = folder.absolute()
    return next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
