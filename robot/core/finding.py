"""What one check found."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Status(StrEnum):
    OK = auto()
    WARN = auto()
    FAIL = auto()
    SKIP = auto()


@dataclass(frozen=True)
class Finding:
    status: Status
    message: str  # for a warning or a failure, the cause and the cure
    private: str = ""  # for the terminal alone: what was heard, or another program's own words


def ok(message: str, private: str = "") -> Finding:
    return Finding(Status.OK, message, private)


def warn(message: str, private: str = "") -> Finding:
    return Finding(Status.WARN, message, private)


def fail(message: str, private: str = "") -> Finding:
    return Finding(Status.FAIL, message, private)


def skip(message: str) -> Finding:
    return Finding(Status.SKIP, message)
