"""The memory, as the `robot memory` commands open it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

from robot.core.errors import RobotError
from robot.kit.cli import read_settings

if TYPE_CHECKING:
    from robot.skills.memory.store import Store


@contextmanager
def opened_store(context: typer.Context) -> Iterator[Store]:
    from robot.core.clocks import SystemClock
    from robot.core.events import Events
    from robot.skills.memory.opening import open_store
    from robot.skills.memory.storage.file import Unavailable

    with open_store(read_settings(context), SystemClock(), Events()) as store:
        try:
            yield store
        except Unavailable as error:
            raise RobotError(str(error.__cause__)) from None
