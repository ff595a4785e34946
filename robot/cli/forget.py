"""`robot memory forget`."""

import os
import sys
from typing import Annotated

import typer

from robot.cli.store import opened_store
from robot.core.errors import RobotError, UsageError


def forget(
    context: typer.Context,
    topic: Annotated[
        list[str] | None, typer.Argument(metavar="TOPIC", help="Words, or a person's name.")
    ] = None,
    day: Annotated[
        str, typer.Option(metavar="DATE", help='2023-07-03, or a period such as "last week".')
    ] = "",
    everything: Annotated[bool, typer.Option("--all", help="Erase the whole memory.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Erase a topic, a day, a topic on a day, or everything, for good."""
    words = os.fsencode(" ".join(topic or ())).decode(errors="replace").strip()
    if everything == bool(words or day):
        raise UsageError("Say what to forget: a TOPIC, --day DATE or both; or --all alone.")
    with opened_store(context) as store:
        if not day and not store.dates_in(words, store.now()).rest:  # `forget yesterday`
            words, day = "", words
        period = store.period(day, store.now())
        if day and not period:
            raise UsageError(f"--day: cannot read {day!r} as a date. Write it as 2023-07-03.")
        store.file.verify()
        if not (count := store.count(words, period)):
            print("Nothing matches.")
            return
        if count > 1 and not yes and not _agreed(f"Erase {count} items for good?"):
            raise RobotError("Nothing was erased. Add --yes to erase without being asked.")
        store.forget(words, period)
        print(f"Erased {count}.")


def _agreed(question: str) -> bool:
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:  # no terminal to ask at
        print(file=sys.stderr)
        return False
