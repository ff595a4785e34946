"""The radio's part of `robot doctor`. It asks no station."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from robot.core.finding import Finding, ok, warn
from robot.core.settings import Settings
from robot.skills.radio.library import Library
from robot.skills.radio.settings import RadioSettings


def checks(settings: Settings) -> dict[str, Callable[[], Finding]]:
    folder = settings.table(RadioSettings).folder
    return {"music": partial(_check, Path(folder).expanduser())} if folder else {}


def _check(folder: Path) -> Finding:
    if count := len(Library(folder).paths()):
        return ok(f"Songs in {folder}: {count}.")
    return warn(f"No music can be read in {folder}. Check radio.folder, and that it is mounted.")
