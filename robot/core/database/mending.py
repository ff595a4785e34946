"""Putting a salvaged store in the place of a damaged one, which is kept."""

from pathlib import Path

from robot.core.database.access import beside
from robot.core.database.layout import Layout
from robot.core.database.salvage import salvage
from robot.core.files import sync
from robot.core.kept import DAMAGED, new_shelf, set_aside


def mend(store: Path, layout: Layout) -> str:
    """Returns what to tell the owner. A power cut at any point loses nothing more."""
    draft, ready = beside(store, ".draft"), beside(store, ".salvaged")
    outcome = "What could be read was saved."
    if not was_cut_short(store):
        try:
            draft.unlink(missing_ok=True)
            outcome = str(salvage(store, layout, draft))
            draft.rename(ready)
            sync(store.parent)
        finally:
            draft.unlink(missing_ok=True)
    shelf = new_shelf(store.parent, DAMAGED)
    set_aside(store, shelf)
    ready.rename(store)
    sync(store.parent)
    return (
        f"{store} was damaged, and has been rebuilt. {outcome} The old files are in {shelf}."
        " If something is missing, `robot restore` brings back a backup."
    )


def was_cut_short(store: Path) -> bool:
    return beside(store, ".salvaged").exists()
