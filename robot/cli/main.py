"""`robot`: the commands, and how a failure leaves the process."""

import atexit
import gc
import os
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, cast

import typer

from hardware.errors import HardwareError
from robot.cli import backup, calibrate, chat, doctor, init, models, replay, run, service, tools
from robot.core.errors import RobotError, UsageError
from robot.core.skill_folders import skill_modules
from robot.core.terminal import one_line

# Plain help, since rich would double the time that `robot --help` takes.
app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command()(run.run)
app.command()(chat.chat)
app.command()(replay.replay)
app.command()(init.init)
app.command()(doctor.doctor)
app.command()(calibrate.calibrate)
app.command()(tools.tools)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(models.app, name="models")
for name, module in skill_modules("cli").items():
    app.add_typer(module.app, name=name)
app.add_typer(service.app, name="service")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"pantilt-robot {version('pantilt-robot')}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    config: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Read this settings file in place of the usual two."),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A desk robot that wakes on a word, turns its head, remembers, and answers aloud.

    With no hardware, start with `robot run --mock`, or type to it with `robot chat --mock`.
    """
    context.obj = config


def main() -> None:
    # Before numpy loads: its idle threads would spin against the recogniser's.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Or a sixth of a short command goes on searching the libraries and the grammar for garbage.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")
    try:
        sys.exit(app(standalone_mode=False))
    except typer.TyperException as error:  # a wrong argument: the message, without the usage
        print(error.format_message(), file=sys.stderr)
        sys.exit(error.exit_code)
    except typer.Abort:  # Ctrl+C or Ctrl+D at a question
        sys.exit(1)
    except (RobotError, HardwareError) as error:
        print(*map(one_line, str(error).split("\n")), sep="\n", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
