import atexit
import os
import signal
from functools import partial
from pathlib import Path
from typing import Any

import typer

from robot.kit.cli import Mock, chosen_file


def run(context: typer.Context, mock: Mock = False) -> None:
    """Start the robot. It waits for its wake word until you press Ctrl+C."""
    for number in (signal.SIGTERM, signal.SIGINT):  # nothing needs parking during the imports
        signal.signal(number, _leave)

    import logging

    from robot.admin.extras import require_japanese
    from robot.admin.pause import give_way
    from robot.app.lock import only_daemon
    from robot.app.logs import log_to_stderr
    from robot.app.process import run_until_stopped
    from robot.core.errors import RobotError
    from robot.core.settings.load import load, settings_files

    files = settings_files(chosen_file(context))
    settings = load(files)
    give_way(settings)
    with only_daemon(settings):
        log_to_stderr()
        log = logging.getLogger(__name__)
        log.info("Settings: %s", ", ".join(map(str, files)) or "defaults")
        try:
            require_japanese(settings)
        except RobotError as error:
            log.warning("Japanese can be typed, but not yet spoken. %s", error)

        from robot.app import daemon

        admin = partial(_admin, chosen_file(context))
        run_until_stopped(daemon.run(settings, admin, simulated=mock))


def _leave(*_: object) -> None:
    """Not by SystemExit, which a library in mid-import may swallow, or take for its own failure."""
    atexit._run_exitfuncs()
    os._exit(0)


def _admin(chosen: Path | None, running: Any) -> object:
    from robot.admin.page.routes import make_app

    return make_app(running, chosen)
