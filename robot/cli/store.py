"""The memory, as the `robot memory` commands open it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import typer

from robot.cli.shared import read_settings
from robot.core.errors import RobotError

if TYPE_CHECKING:
    from robot.memory import Store


@contextmanager
def opened_store(context: typer.Context) -> Iterator[Store]:
    from robot.core.clocks import SystemClock
    from robot.core.events import Events
    from robot.memory import Store, Unavailable
    from robot.timers.traces import Labels

    settings = read_settings(context)
    keepers = [Labels(settings.data_folder)]
    with closing(Store(settings, SystemClock(), Events(), keepers)) as store:
        try:
            yield store
        except Unavailable as error:
            raise RobotError(str(error.__cause__)) from None
