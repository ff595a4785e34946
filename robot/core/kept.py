"""Stores that were set aside, as damaged or as replaced: `kept/<when and why>/<the same name>`."""

from pathlib import Path

FOLDER = "kept"


def kept_copies(store: Path) -> list[Path]:
    return sorted(store.parent.glob(f"{FOLDER}/*/{store.name}"))
