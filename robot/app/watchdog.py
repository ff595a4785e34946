"""Telling systemd how the daemon is, as sd_notify(3) describes. Outside a service, a no-op."""

import asyncio
import logging
import os
import socket
from collections.abc import Callable

log = logging.getLogger(__name__)


def is_a_service() -> bool:
    return "NOTIFY_SOCKET" in os.environ


def notify(message: str) -> None:
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            abstract = address.startswith("@")
            sender.sendto(message.encode(), "\0" + address[1:] if abstract else address)
    except OSError as error:
        log.warning("Cannot notify systemd: %s", error.strerror)


async def ping_while_advancing(progress: Callable[[], int]) -> None:
    """A ping needs both this event loop and the audio loop to be alive."""
    period_s = int(os.environ.get("WATCHDOG_USEC") or 0) / 1e6 / 3
    seen = None
    while period_s:
        if seen != (seen := progress()):
            notify("WATCHDOG=1")
        await asyncio.sleep(period_s)
