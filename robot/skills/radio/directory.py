"""The radio-browser directory. Anyone can add a station to it, so nothing in it is trusted."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from robot.skills.radio.item import Station, Unplayable
from robot.skills.radio.names import tidy
from robot.skills.radio.stream.client import Client

MOST_STATIONS = 20
MOST_MIRRORS = 2
TIMEOUT_S = 3


class Directory:
    def __init__(self, url: str, is_public: Callable[[str], bool]) -> None:
        self._url = url.rstrip("/")
        self._is_public = is_public

    def search(self, **terms: str) -> list[Station]:
        """Working stations, the most played first. Raises Unplayable if no server answers."""
        order = {"order": "clickcount", "reverse": "true", "hidebroken": "true"}
        query = urlencode(terms | order | {"limit": MOST_STATIONS})
        for server in self._servers():
            try:
                rows = self._rows(f"{server}/json/stations/search?{query}")
            except Unplayable as error:
                failure = error
            else:
                return [found for row in rows[:MOST_STATIONS] if (found := _station(row, server))]
        raise failure

    def count_play(self, station: Station) -> None:
        """As the directory asks of its users."""
        with suppress(Unplayable):
            self._text(station.click_url)

    def _servers(self) -> Iterator[str]:
        yield self._url
        with suppress(Unplayable):
            names = [str(row.get("name")) for row in self._rows(f"{self._url}/json/servers")]
            yield from mirrors(self._url, names)

    def _rows(self, url: str) -> list[dict[str, Any]]:
        try:
            rows = json.loads(self._text(url))
        except (ValueError, RecursionError):
            rows = None
        if not isinstance(rows, list):
            raise Unplayable("the answer is not a directory's")
        return [row for row in rows if isinstance(row, dict)]

    def _text(self, url: str) -> str:
        return Client(self._is_public, trusted=True, timeout_s=TIMEOUT_S).text(url)


def mirrors(url: str, names: list[str]) -> list[str]:
    """Only servers of the same domain are told what was asked for."""
    address = urlsplit(url)
    domain = address.netloc.partition(".")[2]
    siblings = [
        name
        for name in dict.fromkeys(names)
        if "." in domain and name.partition(".")[2] == domain and name.partition(".")[0].isalnum()
    ]
    return [address._replace(netloc=name).geturl() for name in siblings[:MOST_MIRRORS]]


def _station(row: dict[str, Any], server: str) -> Station | None:
    name, url = row.get("name"), row.get("url_resolved") or row.get("url")
    if not (isinstance(name, str) and isinstance(url, str) and tidy(name)):
        return None
    identity = quote(tidy(str(row.get("stationuuid"))), safe="")
    return Station(tidy(name), url, click_url=f"{server}/json/url/{identity}")
