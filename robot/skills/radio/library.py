"""The owner's folder of music, known by its files' tags, or else as Artist/Album/Title."""

import os
import re
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path

from robot.language import Locale
from robot.skills.radio.item import Song
from robot.skills.radio.names import closest, tidy

MOST_SONGS = 20_000
READ_TAGS_FOR_S = 2  # in one request; the next goes on from there

_SUFFIXES = (".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".flac", ".wav", ".aiff", ".wma")
_TRACK_NUMBER = re.compile(r"^(\d-)?\d{1,2}(\s*[-._]\s*|\s+)(?=\S)")


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._tagged: dict[Path, Song] = {}

    def songs(self) -> list[Song]:
        until = time.monotonic() + READ_TAGS_FOR_S
        paths = self._paths()
        for path in paths:
            if path not in self._tagged and time.monotonic() < until:
                self._tagged[path] = _with_tags(self._by_path(path))
        return [self._tagged.get(path) or self._by_path(path) for path in paths]

    def find(self, readings: list[tuple[str, str]], locale: Locale) -> list[Song]:
        """By the first name and artist that fit. A name is a title, album, artist or folder."""
        songs = self.songs()
        for name, artist in readings:
            theirs = closest(artist, songs, lambda song: [song.artist], locale) if artist else songs
            if found := closest(name, theirs, self._names, locale) if name else theirs:
                return found
        return []

    def _names(self, song: Song) -> set[str]:
        return {song.name, song.artist, song.album, *self._folders(song.path)}

    def _folders(self, path: Path) -> tuple[str, ...]:
        return path.parts[len(self.folder.parts) : -1]

    def _paths(self) -> list[Path]:
        found = (
            Path(folder, name)
            for folder, _, names in os.walk(self.folder)
            for name in names
            if name.lower().endswith(_SUFFIXES) and not name.startswith(".")
        )
        return sorted(filter(Path.is_file, islice(found, MOST_SONGS)), key=_in_number_order)

    def _by_path(self, path: Path) -> Song:
        folders = self._folders(path)
        artist, album = folders[-2:] if len(folders) > 1 else (*folders, "", "")[:2]
        named, _, title = _TRACK_NUMBER.sub("", path.stem).replace("_", " ").rpartition(" - ")
        return Song(tidy(title), path, tidy(named or artist), tidy(album))


def _in_number_order(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(4), str(path))


def _with_tags(song: Song) -> Song:
    from robot.skills.radio.stream.decoder import read_tags

    tags = read_tags(song.path)
    return replace(
        song,
        name=tidy(tags.get("title", "")) or song.name,
        artist=tidy(tags.get("artist", "")) or song.artist,
        album=tidy(tags.get("album", "")) or song.album,
    )
