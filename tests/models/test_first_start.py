"""The real daemon, as a service, while its first download hangs."""

import os
import socket
import time

import httpx2

from tests.support.daemon import START_WITHIN_S, Daemon
from tests.support.room import PATIENCE_S, wait_until


def test_the_page_shows_the_download_timers_ring_and_a_restart_is_left_to_systemd(
    hub, tone_voice, tmp_path
):
    hub.body, hub.cuts = bytes(5_000_000), [3_000_000] * 9
    hub.released.clear()
    service = {"NOTIFY_SOCKET": str(tmp_path / "notify"), "ROBOT_STT__ENGINE": "vosk"}
    with (
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
        httpx2.Client(trust_env=False, timeout=PATIENCE_S) as http,
    ):
        systemd.bind("notify")
        systemd.settimeout(PATIENCE_S)
        with Daemon(os.environ, **service) as daemon:
            url = daemon.logs(r"page is at (\S+)", timeout_s=START_WITHIN_S)[1]

            def post(route, **body):
                return http.post(f"{url}api/{route}", json=body).json()

            def shows_the_download():
                time.sleep(0.1)  # within the page's limit on requests
                first = post("admin/health")["downloads"][0]
                return (first["stage"], first["done_mb"], first["total_mb"]) == ("fetching", 3, 41)

            wait_until(shows_the_download)
            post("ask", text="set a timer for 1 second")
            daemon.logs("^state: ringing")
            post("look", pan=30)
            post("admin/restart")
            assert systemd.recv(99) == b"STOPPING=1"
            assert daemon.process.wait(PATIENCE_S) == 0  # which Restart=always follows with a start
    assert "stopped; head: pan 0, tilt 0 (pulses off and off us)" in daemon.lines
