"""Giving freed memory back to the system, which glibc seldom does unasked."""

import asyncio
import ctypes
from collections.abc import Callable

from robot.core.threads import in_thread

TRIM_EVERY_S = 10

_KEPT_BYTES = 32 * 2**20
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LIBC = ctypes.CDLL(None)
_IS_GLIBC = hasattr(_LIBC, "malloc_trim")


def tune_heap() -> None:
    """Call it before threads start. Each would get a heap of its own, which no trim shrinks.

    What a turn frees is kept until the robot rests, or each run would ask for fresh pages.
    """
    if _IS_GLIBC:
        _LIBC.mallopt(_M_ARENA_MAX, 1)
        _LIBC.mallopt(_M_MMAP_THRESHOLD, _KEPT_BYTES)
        _LIBC.mallopt(_M_TRIM_THRESHOLD, _KEPT_BYTES)


async def trim_while(is_resting: Callable[[], bool]) -> None:
    """Between the turns of a conversation, the engines would only take it again."""
    while _IS_GLIBC:
        if is_resting():
            await in_thread(_LIBC.malloc_trim, 0)
        await asyncio.sleep(TRIM_EVERY_S)
