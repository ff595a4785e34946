"""A station's bytes, through its playlists. The decoder is never shown an address."""

import re
from collections.abc import Generator, Iterator
from contextlib import suppress
from http.client import HTTPResponse
from urllib.parse import urljoin

from robot.skills.radio.item import Missing, Unplayable
from robot.skills.radio.names import tidy
from robot.skills.radio.stream import playlists
from robot.skills.radio.stream.client import Client, read_text

MAX_ADDRESSES = 8  # that are tried for one station, however its playlists nest

_CHUNK_BYTES = 8192
_LIVE_SEGMENTS = 3  # how far from the end a live playlist is joined
_STALE_RELOADS = 6
_MOST_MISSED = 2  # segments in a row


class Broadcast:
    def __init__(self, client: Client) -> None:
        self.title = ""  # of what is on, if the station tells
        self.is_finite = False  # a recording, whose end is no fault
        self._client = client
        self._tried = 0
        self._missed = 0
        self._is_flowing = False

    def chunks(self, url: str) -> Generator[bytes, None, None]:
        self._tried += 1
        with self._client.get(url, **{"Icy-MetaData": "1"}) as response:
            if not playlists.is_playlist(response.peek(64), response.headers.get_content_type()):
                self._is_flowing = True
                yield from self._without_titles(response)
                self.is_finite = response.length == 0
                return
            url, text = response.url, read_text(response)
        if playlists.has_segments(text):
            yield from self._segments(url, text)
        else:
            yield from self._first_that_works(url, playlists.alternatives(text))

    def _first_that_works(self, base: str, urls: list[str]) -> Iterator[bytes]:
        failure = Unplayable("the playlist leads to no sound")
        for url in urls:
            if self._is_flowing or self._tried >= MAX_ADDRESSES:
                break
            try:
                yield from self.chunks(_joined(base, url))
                return
            except Unplayable as error:
                failure = error
        raise failure

    def _segments(self, url: str, text: str) -> Iterator[bytes]:
        listed = playlists.segments(text)
        self._is_flowing = True
        if listed.header_url:
            yield from self._body(_joined(url, listed.header_url))
        skipped = 0 if listed.is_whole else max(len(listed.urls) - _LIVE_SEGMENTS, 0)
        wanted, stale = listed.first + skipped, 0
        while stale < _STALE_RELOADS:
            fresh = listed.urls[max(wanted - listed.first, 0) :]
            for segment in fresh:
                yield from self._segment(_joined(url, segment))
            if listed.is_whole:
                self.is_finite = True
                return
            wanted = max(wanted, listed.first + len(listed.urls))
            stale = 0 if fresh else stale + 1
            self._client.closed.wait(listed.length_s / (4 if fresh else 2))
            listed = playlists.segments(self._client.text(url))
        raise Unplayable("the playlist has stopped growing")

    def _segment(self, url: str) -> Iterator[bytes]:
        """One that has expired, or is not there yet, is a gap and not the end."""
        try:
            yield from self._body(url)
            self._missed = 0
        except Missing:
            self._missed += 1
            if self._missed > _MOST_MISSED:
                raise

    def _body(self, url: str) -> Iterator[bytes]:
        with self._client.get(url) as response:
            yield from _pieces(response)

    def _without_titles(self, response: HTTPResponse) -> Iterator[bytes]:
        """Icecast and Shoutcast put a note after every so many bytes of sound."""
        if (interval := int(response.headers.get("icy-metaint", 0))) <= 0:
            yield from _pieces(response)
            return
        left = interval
        while chunk := response.read1(min(left, _CHUNK_BYTES)):
            yield chunk
            if not (left := left - len(chunk)):
                left, note = interval, response.read(16 * int.from_bytes(response.read(1)))
                if found := re.search(rb"StreamTitle='(.*?)';", note, re.DOTALL):
                    self.title = tidy(_text(found[1]))


def _pieces(response: HTTPResponse) -> Iterator[bytes]:
    return iter(lambda: response.read1(_CHUNK_BYTES), b"")


def _joined(base: str, url: str) -> str:
    try:
        return urljoin(base, url)
    except ValueError:
        raise Unplayable("the playlist holds a broken address") from None


def _text(title: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return title.decode()
    return title.decode("latin-1")
