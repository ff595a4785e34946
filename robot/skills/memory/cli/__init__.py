"""`robot memory`: search, import, export and forget. Each works while the daemon runs."""

import os
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from robot.core.errors import RobotError
from robot.core.terminal import one_line
from robot.kit.cli import AsJson, print_json
from robot.skills.memory.cli.forget import forget
from robot.skills.memory.cli.opening import opened_store

MAX_HITS = 1000

app = typer.Typer(help="Search, import, export or erase the memory.", no_args_is_help=True)


@app.command()
def search(
    context: typer.Context,
    query: Annotated[
        list[str],
        typer.Argument(metavar="WORD", help="Words and dates; - reads one query a line."),
    ],
    limit: Annotated[int, typer.Option(min=1, max=MAX_HITS, help="The most hits to show.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Find messages, facts and profiles, best first."""
    with opened_store(context) as store:
        for line in sys.stdin.buffer if query == ["-"] else [os.fsencode(" ".join(query))]:
            text = line.decode("utf-8-sig", "replace").strip()
            if not text and query == ["-"]:
                continue
            hits = store.search(text, limit)
            if as_json:
                print_json({"query": text, "hits": [hit.as_hit() for hit in hits]})
                continue
            for hit in hits:
                said = one_line(f"{hit.speaker or hit.role}: {hit.text}")
                print(f"{hit.time.astimezone(store.zone):%Y-%m-%d %H:%M}  {said}")
            if not hits:
                print("Nothing matches.")


@app.command("import")
def import_(
    context: typer.Context, files: Annotated[list[Path], typer.Argument(metavar="FILE")]
) -> None:
    """Read exports, profiles.json and chat_history_YYYYMMDD.json."""
    from robot.skills.memory.transfer import porting

    with opened_store(context) as store:
        store.file.verify()
        plan = porting.plan_import(store, files)
        _show_progress("Storing", len(plan.new), porting.carry_out(store, plan))
        if waiting := store.meanings.count_waiting():
            store.meanings.fetch(progress=True)
            _show_progress("Indexing", waiting, store.meanings.index(os.cpu_count() or 1))
    print(f"Imported {len(plan.new)}; {plan.known} already there.")
    if plan.expired:
        print(f"Left out {plan.expired}, older than memory.keep_days allows.")
    for name in plan.other_birthdays:
        print(f"Kept the stored profile of {one_line(name)}, whose birthday differs.")


@app.command()
def export(context: typer.Context) -> None:
    """Write everything to standard output, as JSON Lines."""
    from robot.skills.memory.transfer import porting

    with opened_store(context) as store, closing(porting.export(store)) as records:
        store.file.verify()
        try:
            for record in records:
                print_json(record)
        except BrokenPipeError:
            raise  # as after `| head`: Typer leaves quietly
        except OSError as error:
            raise RobotError(f"The export is incomplete: {error.strerror}.") from None


app.command()(forget)


def _show_progress(label: str, total: int, steps: Iterable[int]) -> None:
    hidden = not (total and sys.stderr.isatty())
    with typer.progressbar(length=total, label=label, file=sys.stderr, hidden=hidden) as bar:
        for count in steps:
            bar.update(count)
