"""`robot people`: enrol, list, remove and identify. Each works while the daemon runs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from robot.core.errors import RobotError, UsageError
from robot.core.services import Services
from robot.core.terminal import one_line
from robot.kit.cli import AsJson, print_json, read_settings

app = typer.Typer(help="Teach the robot who is who.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME")]


@app.command()
def add(
    context: typer.Context,
    name: Name,
    voice: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A sentence of theirs. Give three.")
    ] = None,
    face: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A picture of them alone.")
    ] = None,
) -> None:
    """Enrol a person from files, or add to what is known of them."""
    from robot.skills.people import files

    if not (voice or face):
        raise UsageError("Give at least one --voice FILE or --face FILE.")
    with _opened(context) as services:
        print(files.enrol(services, name, voice or [], face or []))


@app.command("list")
def show(context: typer.Context, as_json: AsJson = False) -> None:
    """Show who is enrolled, and by what."""
    from robot.skills.people.roster import roster
    from robot.skills.people.store import People

    with _opened(context) as services:
        everyone = roster(services[People])
    for person in everyone:
        if as_json:
            print_json(vars(person))
        else:
            outdated = [f"{trait} must be enrolled again" for trait in person.outdated]
            print(f"{one_line(person.name)}: {', '.join(person.known_by + outdated)}")
    if not (everyone or as_json):
        print('Nobody is enrolled. Say "Learn my voice", or run `robot people add`.')


@app.command()
def remove(context: typer.Context, name: Name) -> None:
    """Erase a person's voice and face. What they told the robot stays."""
    from robot.language import Locale
    from robot.skills.people import roster
    from robot.skills.people.store import People

    with _opened(context) as services:
        if not (known := services[People].find(name)):
            raise RobotError(
                f"Nobody named {name!r} is enrolled. `robot people list` shows who is."
            )
        roster.remove(services[People], Locale("en"), known)
    print(f"Removed {one_line(known)}.")


@app.command()
def identify(
    context: typer.Context,
    paths: Annotated[list[str], typer.Argument(metavar="FILE")],
    as_json: AsJson = False,
) -> None:
    """Say whose voice or face each file holds."""
    from robot.skills.people import files

    failed = False
    with _opened(context) as services:
        for path in paths:
            try:
                name = files.identify(services, Path(path))
            except RobotError as error:
                print(error, file=sys.stderr)
                failed = True
                continue
            if as_json:
                print_json({"file": path, "name": name or None})
            else:
                print(one_line(f"{path}: {name or 'unsure'}"))
    if failed:
        sys.exit(1)


@contextmanager
def _opened(context: typer.Context) -> Iterator[Services]:
    from robot.core.clocks import SystemClock
    from robot.core.events import Events
    from robot.skills.people.skill import open_people

    with open_people(read_settings(context), SystemClock(), Events()) as services:
        yield services
