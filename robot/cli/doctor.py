from __future__ import annotations

import signal
from typing import TYPE_CHECKING, Annotated

import typer

from robot.core.errors import UsageError
from robot.kit.cli import chosen_file, print_json

if TYPE_CHECKING:
    from collections.abc import Callable

    from robot.admin.doctor import Checks
    from robot.core.finding import Finding

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "red", "skip": "bright_black"}
_INDENT = 18

NoBody = Annotated[bool, typer.Option("--mock", help="Leave out the servos, pins and camera.")]
ForReport = Annotated[
    bool, typer.Option("--json", help="Print JSON with no key or personal text, for a bug report.")
]


def doctor(context: typer.Context, mock: NoBody = False, as_json: ForReport = False) -> None:
    """Check everything, and say how to mend what is wrong. It speaks and listens briefly."""
    import logging

    from robot.admin.doctor import checks, checks_despite
    from robot.admin.doctor.anonymous import anonymous
    from robot.admin.pause import daemon_paused
    from robot.app.process import run_until_stopped
    from robot.core.settings.load import load, settings_files

    logging.getLogger().addHandler(logging.NullHandler())  # the findings carry the warnings
    paths, settings = settings_files(chosen_file(context)), None

    def show(name: str, finding: Finding) -> None:
        if as_json:
            message = anonymous(finding.message, settings, paths)
            print_json({"check": name, "status": finding.status, "message": message})
        else:
            _print(name, finding)

    try:
        settings = load(paths)
    except UsageError as error:
        run_until_stopped(_examine(checks_despite(str(error)), show, on_failure=2))
    with daemon_paused(settings) as free:
        every = checks(settings, paths, simulated=mock, free=free)
        run_until_stopped(_examine(every, show, on_failure=1))


async def _examine(checks: Checks, show: Callable[[str, Finding], None], on_failure: int) -> int:
    import asyncio

    from robot.admin.doctor.attempt import attempt
    from robot.core.finding import Status

    failed = []
    try:
        for name, check in checks.items():
            show(name, finding := await attempt(check))
            if finding.status is Status.FAIL:
                failed.append(name)
    except asyncio.CancelledError:  # an unfinished examination is no pass
        return 128 + signal.SIGINT
    typer.echo(f"\nTo mend: {', '.join(failed)}." if failed else "\nNothing has failed.", err=True)
    return on_failure if failed else 0


def _print(name: str, finding: Finding) -> None:
    import shutil
    import textwrap

    from robot.core.secrets import redact
    from robot.core.terminal import one_line

    text = f"{finding.message} ({finding.private})" if finding.private else finding.message
    width = max(shutil.get_terminal_size(fallback=(10_000, 0)).columns - _INDENT, 20)
    lines = textwrap.wrap(
        one_line(redact(text)), width, break_long_words=False, break_on_hyphens=False
    )
    status = typer.style(f"{finding.status:6}", fg=_COLOURS[finding.status], bold=True)
    typer.echo(f"{status}{name:{_INDENT - 6}}" + f"\n{' ' * _INDENT}".join(lines))
