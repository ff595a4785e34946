"""Running one check so that, whatever it does, the next one runs too."""

import asyncio
import logging
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from logging.handlers import BufferingHandler

from hardware.errors import HardwareError
from robot.core.errors import RobotError
from robot.core.finding import Finding, Status, fail, warn
from robot.core.threads import in_thread

CHECK_WITHIN_S = 120  # a Pi takes a while to load a speech model from its card


async def attempt(check: Callable[[], Finding]) -> Finding:
    """A part that falls back, or skips a file, says so only in the log: that is a warning here."""
    log = BufferingHandler(capacity=1000)
    log.setLevel(logging.WARNING)
    log.addFilter(lambda record: record.name.startswith(("robot.", "hardware.")))
    logging.getLogger().addHandler(log)
    try:
        with redirect_stdout(sys.stderr):  # a user's tool file may print
            finding = await asyncio.wait_for(in_thread(check), CHECK_WITHIN_S)
    except (RobotError, HardwareError) as error:
        return fail(str(error))
    except TimeoutError:
        return fail(f"It gave no answer in {CHECK_WITHIN_S} s. Reboot, and check again.")
    except Exception as error:
        return fail(f"The check broke with {type(error).__name__}. Please report it.", str(error))
    finally:
        logging.getLogger().removeHandler(log)
    if log.buffer and finding.status is Status.OK:
        complaints = " ".join(record.getMessage() for record in log.buffer)
        return warn("It works only in part. Mend the cause, which --json leaves out.", complaints)
    return finding
