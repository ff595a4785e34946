"""What several commands have in common."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot.core.terminal import json_line

if TYPE_CHECKING:
    from robot.core.settings import Settings

Mock = Annotated[bool, typer.Option("--mock", help="Simulate the servos, light and button.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]


def chosen_file(context: typer.Context) -> Path | None:
    """The file given as `--config`."""
    chosen: Path | None = context.obj
    return chosen


def read_settings(context: typer.Context) -> Settings:
    from robot.core.settings.load import load, settings_files

    return load(settings_files(chosen_file(context)))


def print_json(value: object) -> None:
    print(json_line(value), flush=True)
