"""What there is to play: the owner's stations, their music, and last the directory."""

import logging
import random
import re
from collections.abc import Callable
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
        for said in (name, _without("words_around_a_station", name, locale)):
            if found := closest(said, self.stations, lambda station: [station.name], locale):
                at = self.stations.index(found[0])
                return self.stations[at:] + self.stations[:at]
        return []

    def songs(self, name: str, locale: Locale) -> list[Song]:
        """With no name, all of them, shuffled."""
        if not self.library:
            return []
        if not name:
            songs = self.library.songs()
            return random.sample(songs, len(songs))
        readings = [(name, ""), (_without("words_around_music", name, locale), "")]
        for pattern in locale.of("radio")["with_artist"]:
            if found := re.fullmatch(pattern, name, re.IGNORECASE):
                title = _without("words_around_music", found["title"], locale)
                readings.append((title, found["artist"]))
        return self.library.find([each for each in dict.fromkeys(readings) if any(each)], locale)

    def from_directory(self, name: str, locale: Locale) -> list[Station]:
        if not self.directory:
            return []
        try:
            if genre := genre_of(name, locale):
                return self.directory.search(tag=genre, tagExact="true")
            bare = _without("words_around_a_station", name, locale)
            for said in filter(None, dict.fromkeys([name, bare])):
                found = self.directory.search(name=as_written(said, locale))
                if fitting := closest(said, found, lambda station: [station.name], locale):
                    return fitting
            bare = _without("words_around_music", bare, locale)
            return self.directory.search(tag=bare.lower(), tagExact="true") if bare else []
        except Unplayable as error:
            log.warning("No radio directory (%s). Check the network and [radio].", error)
            raise ToolError(locale.say("radio.no_directory")) from None


def genre_of(name: str, locale: Locale) -> str:
    """The directory's tag for a kind of music, or nothing."""
    bare = _without("words_around_music", _without("words_around_a_station", name, locale), locale)
    genres: dict[str, str] = locale.of("radio")["genres"]
    return next((tag for tag, said in genres.items() if re.fullmatch(said, bare.lower())), "")


def _without(words: str, name: str, locale: Locale) -> str:
    return re.sub(locale.of("radio")[words], "", name, flags=re.IGNORECASE).strip()
