import sys
from typing import Annotated

import typer

from robot.core.errors import RobotError
from robot.kit.cli import read_settings

app = typer.Typer(rich_markup_mode=None, help="List the speech and memory models, or fetch them.")

Names = Annotated[
    list[str] | None,
    typer.Argument(metavar="NAME", help="Without any, all that your settings need."),
]


@app.callback(invoke_without_command=True)
def _by_default(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        show(context)


@app.command("list")
def show(context: typer.Context) -> None:
    """Show each model, and whether it has been fetched."""
    from robot.models import cached, models_folder, needed
    from robot.models.catalogue import catalogue, find

    wanted = needed(read_settings(context))
    models = {model.name: model for model in [*catalogue(), *map(find, wanted)]}
    width = max(map(len, models))
    for name, model in models.items():
        mark, state = "*" if name in wanted else " ", "fetched" if cached(name) else "absent"
        print(f"{mark} {name:{width}}  {state:7}  {model.download_mb:4} MB  {model.purpose}")
    print(f"\n* Needed by your settings. Models are kept in {models_folder()}.")
    if not all(map(cached, wanted)):
        print("They are fetched on first use, or now with `robot models fetch`.")


@app.command()
def fetch(context: typer.Context, names: Names = None) -> None:
    """Download models, so that the robot can start with no network."""
    from robot.models import needed
    from robot.models.catalogue import find
    from robot.models.choice import local_recogniser
    from robot.models.stand_in import is_here, stand_in

    if names:
        wanted = [find(name).name for name in names]
        fetched = [_fetch(name) for name in wanted]
    else:
        settings = read_settings(context)
        fetched = [_fetch(name) for name in needed(settings)]
        if not is_here(usual := local_recogniser(settings)) and (other := stand_in(settings)):
            print(f"Until {usual.model} is fetched, {other.model} stands in.", file=sys.stderr)
            _fetch(str(other.model))
    if not all(fetched):
        sys.exit(1)


def _fetch(name: str) -> bool:
    from robot import models

    try:
        print(f"{name} is in {models.fetch(name)}")
    except RobotError as error:
        print(error, file=sys.stderr)
        return False
    return True
