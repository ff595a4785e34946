import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from robot.models import choice


class Handler(BaseHTTPRequestHandler):
    """Serves `body` at every path. Weights are cut after each count of bytes in `cuts`, in turn."""

    def do_GET(self):
        hub = self.server
        asked = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        hub.requests.append((self.path, asked))
        start = asked if hub.takes_ranges else 0
        rest = hub.body[start:]
        self.send_response(hub.status or (200 if not start else 206 if rest else 416))
        self.send_header("Content-Type", hub.kind)
        self.send_header("Content-Length", str(len(rest)))
        self.end_headers()
        if hub.cuts and not self.path.endswith(".json"):
            self.wfile.write(rest[: hub.cuts.pop(0)])
            hub.halfway.set()
            hub.released.wait()
        else:
            self.wfile.write(rest)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Both download sites, and an empty cache. Clear `released` to make a cut hang."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as hub:
        hub.requests, hub.status, hub.kind, hub.body = [], None, "text/plain", b"some weights"
        hub.cuts, hub.takes_ranges = [], True
        hub.halfway, hub.released = threading.Event(), threading.Event()
        hub.released.set()
        hub.url = f"http://127.0.0.1:{hub.server_port}"
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("VOSK_ENDPOINT", hub.url)
        monkeypatch.setenv("DLIB_ENDPOINT", hub.url)
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        threading.Thread(target=hub.serve_forever, args=(0.02,), daemon=True).start()
        yield hub
        hub.released.set()
        hub.shutdown()


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.setattr(choice, "_BOARD", tmp_path / "board")
    return tmp_path / "board"
