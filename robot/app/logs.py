"""The log on standard error: one line for each event, and never a key."""

import logging
import os
import sys
import traceback

from robot.core.secrets import redact
from robot.core.terminal import one_line

_PRIORITIES = {logging.INFO: 6, logging.WARNING: 4}  # the journal's; 3 is an error
_COLOURS = {logging.INFO: 0, logging.WARNING: 33}


def log_to_stderr(level: int = logging.INFO) -> None:
    """Libraries are heard only when they warn: at lower levels some log what was said."""
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine(datefmt="%H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("robot", "hardware"):
        logging.getLogger(package).setLevel(level)


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            line += f": {_summary(error)}"
        line = one_line(redact(line))
        if sys.stderr.isatty():
            time, colour = self.formatTime(record, self.datefmt), _COLOURS.get(record.levelno, 31)
            return f"\x1b[2m{time}\x1b[0;{colour}m {line}\x1b[0m"
        if "JOURNAL_STREAM" in os.environ:
            return f"<{_PRIORITIES.get(record.levelno, 3)}>{line}"
        return line


def _summary(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    places = " < ".join(f"{frame.filename}:{frame.lineno}" for frame in reversed(frames))
    return f"{type(error).__name__}: {error} ({places})"
