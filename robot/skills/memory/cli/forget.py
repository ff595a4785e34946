"""`robot memory forget`."""

import os
import sys
from dataclasses import replace
from typing import Annotated

import typer

from robot.core.errors import RobotError, UsageError
from robot.skills.memory.cli.opening import opened_store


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
    from robot.language import Locale
    from robot.skills.memory.forgetting.plan import caveats, named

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
        plan, english = store.eraser.plan(words, period), Locale("en")
        question = f"Erase {_printable(named(plan, english))} for good?"
        if plan and not (plan.exact or yes or _agreed(question)):
            raise RobotError("Nothing was erased. Add --yes to erase without being asked.")
        done = store.eraser.erase(plan)
    what = _printable(named(done, english))
    print(f"Erased {done.count}.\nGone: {what}." if done else "Nothing matches.")
    if done.staying:
        print(caveats(replace(done, missed=()), english))
    if done.missed:
        files = ", ".join(map(str, done.missed))
        raise RobotError(
            f"It may still be in {files}: damaged, or in use."
            " Close what uses it and ask again, or delete it."
        )


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def _agreed(question: str) -> bool:
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:  # no terminal to ask at
        print(file=sys.stderr)
        return False
