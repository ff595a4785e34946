import asyncio
import socket
import threading
import time
from contextlib import closing, suppress

from robot.app.listening import Listening
from robot.app.watchdog import ping_while_advancing


async def test_pings_stop_while_the_audio_loop_is_stalled(monkeypatch, tmp_path):
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    monkeypatch.setenv("WATCHDOG_USEC", "60000")
    flowing, stuck = threading.Event(), threading.Event()
    flowing.set()

    def microphone(_timeout_s):
        time.sleep(0.002)
        if not flowing.is_set():
            stuck.set()
            flowing.wait()

    async def pings_within(seconds):
        await asyncio.sleep(seconds)
        pings = []
        with suppress(BlockingIOError):
            while True:
                pings.append(systemd.recv(99))
        return pings

    listening = Listening(microphone, print, is_muted=lambda: False, on_gap=print, is_still=bool)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd, closing(listening):
        systemd.bind("notify")
        systemd.setblocking(False)
        pinging = asyncio.create_task(ping_while_advancing(lambda: listening.rounds))
        assert b"WATCHDOG=1" in await pings_within(0.2)

        flowing.clear()
        stuck.wait()
        await pings_within(0.1)  # for the rounds before the stall
        assert await pings_within(0.3) == []

        flowing.set()
        assert b"WATCHDOG=1" in await pings_within(1)
        pinging.cancel()
