"""`robot backup` and `robot restore`."""

from pathlib import Path
from typing import Annotated

import typer

from robot.core.terminal import one_line
from robot.kit.cli import read_settings

File = Annotated[Path, typer.Argument(metavar="FILE")]


def backup(context: typer.Context, file: File) -> None:
    """Save memory, alarms, volume and the rest of the data folder in one file."""
    from robot.admin.backup import back_up

    names = back_up(read_settings(context).data_folder, file)
    print(one_line(f"Saved {', '.join(names)} in {file}."))


def restore(context: typer.Context, file: File) -> None:
    """Bring back a backup. What it replaces is kept."""
    from robot.admin import restore

    shelf = restore.restore(file, read_settings(context))
    print(one_line(f"Restored {file}."))
    if shelf:
        print(one_line(f"What it replaced is in {shelf}."))
