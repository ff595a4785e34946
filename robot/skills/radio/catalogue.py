"""What there is to play: the owner's stations, their music, and last the directory."""

import logging
import random
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from robot.core.errors import ToolError
from robot.core.services import Service
from robot.language import Locale
from robot.skills.radio.directory import Directory
from robot.skills.radio.item import Song, Station, Unplayable
from robot.skills.radio.library import Library
from robot.skills.radio.names import as_written, closest, tidy
from robot.skills.radio.settings import RadioSettings

log = logging.getLogger(__name__)


class Catalogue(Service):
    def __init__(self, settings: RadioSettings, is_public: Callable[[str], bool]) -> None:
        url, folder = settings.directory_url, settings.folder
        self.stations = [Station(tidy(n), u, is_own=True) for n, u in settings.stations.items()]
        self.library = Library(Path(folder).expanduser()) if folder else None
        self.directory = Directory(url, is_public) if url else None

    def own_stations(self, name: str, locale: Locale) -> list[Station]:
        """The one of that name, and then the others, for "next"."""
        if not (found := _stations_called(name, self.stations, locale)):
            return []
        at = self.stations.index(found[0])
        return self.stations[at:] + self.stations[:at]

    def songs(self, name: str, locale: Locale) -> list[Song]:
        """With no name, all of them, shuffled."""
        if not self.library:
            return []
        if not name:
            return _shuffled(self.library.songs())
        bare = _without("words_around_music", name, locale)
        if self.directory and genre_of(name, locale):  # "rock" is not "Rock Lobster"
            return _shuffled(self.library.in_folder(bare))
        readings = [(name, ""), (bare, "")]
        for pattern in locale.of("radio")["with_artist"]:
            if found := re.fullmatch(pattern, name, re.IGNORECASE):
                title = _without("words_around_music", found["title"], locale)
                readings.append((title, found["artist"]))
        return self.library.find([each for each in dict.fromkeys(readings) if any(each)], locale)

    def has_song(self, name: str) -> bool:
        """Or an album or artist of just that name. It is quick."""
        return bool(self.library and self.library.knows(name))

    def from_directory(self, name: str, locale: Locale) -> list[Station]:
        if not self.directory:
            return []
        try:
            if genre := genre_of(name, locale):
                return self.directory.search(tag=genre, tagExact="true")
            bare = _without("words_around_a_station", name, locale)
            for said in filter(None, dict.fromkeys([name, bare])):
                found = self.directory.search(name=as_written(said, locale))
                if fitting := closest(said, found, partial(_spellings, locale), locale):
                    return fitting
            bare = _without("words_around_music", bare, locale)
            return self.directory.search(tag=bare.lower(), tagExact="true") if bare else []
        except Unplayable as error:
            log.warning("No radio directory (%s). Check the network and [radio].", error)
            raise ToolError(locale.say("radio.no_directory")) from None


def genre_of(name: str, locale: Locale) -> str:
    """The directory's tag for a kind of music, or nothing."""
    if re.search(locale.of("radio")["names_a_work"], name):
        return ""
    name = _without("words_around_a_station", name.lower(), locale)
    said = name, _without("words_around_music", name, locale)
    genres: dict[str, str] = locale.of("radio")["genres"]
    fitting = (tag for tag, words in genres.items() for each in said if re.fullmatch(words, each))
    return next(fitting, "")


def is_called(station: Station, name: str, locale: Locale) -> bool:
    return bool(_stations_called(name, [station], locale))


def _stations_called(name: str, stations: list[Station], locale: Locale) -> list[Station]:
    bare = _without("words_around_a_station", name, locale)
    for said in (name, bare, _without("broadcaster", bare, locale)):
        if found := closest(said, stations, partial(_spellings, locale), locale):
            return found
    return []


def _spellings(locale: Locale, station: Station) -> list[str]:
    return [station.name, as_written(station.name, locale)]


def _shuffled(songs: list[Song]) -> list[Song]:
    return random.sample(songs, len(songs))


def _without(words: str, name: str, locale: Locale) -> str:
    return re.sub(locale.of("radio")[words], "", name, flags=re.IGNORECASE).strip()
