"""A radio station and a radio-browser directory, on loopback."""

import io
import json
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import av
import numpy as np

from hardware.audio import RATE

CODECS = {"mp3": "libmp3lame", "adts": "aac", "ogg": "libopus", "mpegts": "aac", "mp4": "aac"}
TITLE_EVERY = 1000  # bytes


def encoded(samples, container="mp3", rate=RATE, stereo=False, **tags):
    file, layout = io.BytesIO(), "stereo" if stereo else "mono"
    options = {"movflags": "frag_keyframe+empty_moov"} if container == "mp4" else {}
    with av.open(file, "w", container, options=options) as output:
        output.metadata.update(tags)
        stream = output.add_stream(CODECS[container], rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "flt", "mono")
        frame.rate = RATE
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


@cache
def tone(container="mp3", hertz=440, seconds=2, **more):
    samples = 0.5 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE)) / RATE)
    return encoded(samples, container, **more)


def redirect(to):
    return lambda send: send(f"HTTP/1.0 302 Found\r\nLocation: {to}\r\n\r\n".encode())


def live(sound, title="", opening="HTTP/1.0 200 OK", drops=False):
    """As Icecast sends it: no length, a title now and then, and no end unless it `drops`."""
    note = f"StreamTitle='{title}';".encode()
    note = bytes([len(note) // 16 + 1]) + note.ljust(len(note) // 16 * 16 + 16, b"\0")
    sound += bytes(-len(sound) % TITLE_EVERY)
    body = b"".join(sound[at : at + TITLE_EVERY] + note for at in range(0, len(sound), TITLE_EVERY))

    def serve(send):
        send(f"{opening}\r\nicy-metaint: {TITLE_EVERY}\r\n\r\n".encode() + body)
        while not drops:
            send(body)

    return serve


class Server:
    """`pages` gives each path bytes, text, a list for JSON, or a function that sends."""

    def __init__(self, host="127.0.0.1"):
        self.pages = {}
        self.requests = []
        self._http = ThreadingHTTPServer((host, 0), _Handler)
        self._http.owner = self
        self.url = f"http://{host}:{self._http.server_port}"

    @property
    def paths(self):
        return [urlsplit(request).path for request in self.requests]

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.owner.requests.append(self.path)
        page = self.server.owner.pages.get(urlsplit(self.path).path)
        with suppress(ConnectionError):
            if page is None:
                self.send_error(404)
            elif callable(page):
                page(self.wfile.write)
            else:
                page = json.dumps(page) if isinstance(page, list) else page
                body = page.encode() if isinstance(page, str) else page
                self.wfile.write(
                    b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n" % len(body) + body
                )

    def log_message(self, *arguments):
        pass
