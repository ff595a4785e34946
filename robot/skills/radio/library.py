"""The owner's folder of music, known by its files' tags, or else as Artist/Album/Title."""

import os
import re
import threading
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path

from robot.language import Locale
from robot.skills.radio.item import Song
from robot.skills.radio.names import closest, key, tidy

MOST_SONGS = 20_000
READ_TAGS_FOR_S = 2  # in one request; the next goes on from there

_BREATH_S = 0.005  # between files, so that reading ahead slows no request
_SUFFIXES = (".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".flac", ".wav", ".aiff", ".wma")
_TRACK_NUMBER = re.compile(r"^(\d-)?\d{1,2}(\s*[-._]\s*|\s+)(?=\S)")


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._tagged: dict[Path, Song] = {}
        self._keys: set[str] = set()
        self._closed = threading.Event()

    def read_ahead(self) -> None:
        """Until every tag is known, or it is closed."""
        for path in self.paths():
            if self._closed.wait(_BREATH_S):
                return
            self._read(path)

    def close(self) -> None:
        self._closed.set()

    def knows(self, name: str) -> bool:
        """Whether a title, album or artist is called just that. It touches no file."""
        return key(name) in self._keys

    def paths(self) -> list[Path]:
        found = (
            Path(folder, name)
            for folder, _, names in os.walk(self.folder)
            for name in names
            if name.lower().endswith(_SUFFIXES) and not name.startswith(".")
        )
        return sorted(filter(Path.is_file, islice(found, MOST_SONGS)), key=_in_number_order)

    def songs(self) -> list[Song]:
        until = time.monotonic() + READ_TAGS_FOR_S
        paths = self.paths()
        for path in paths:
            if time.monotonic() < until:
                self._read(path)
        return [self._tagged.get(path) or self._by_path(path) for path in paths]

    def in_folder(self, name: str) -> list[Song]:
        """Of the folder of that name at the top."""
        paths = (path for path in self.paths() if key(name) in map(key, self._folders(path)[:1]))
        return [self._tagged.get(path) or self._by_path(path) for path in paths]

    def find(self, readings: list[tuple[str, str]], locale: Locale) -> list[Song]:
        """By the first name and artist that fit. A name is a title, album, artist or folder."""
        songs = self.songs()
        for name, artist in readings:
            theirs = closest(artist, songs, lambda song: [song.artist], locale) if artist else songs
            if found := closest(name, theirs, self._names, locale) if name else theirs:
                return sorted(found, key=_in_album_order)
        return []

    def _read(self, path: Path) -> None:
        if path not in self._tagged:
            song = _with_tags(self._by_path(path))
            self._keys.update(filter(None, map(key, (song.name, song.artist, song.album))))
            self._tagged[path] = song

    def _names(self, song: Song) -> set[str]:
        """The file's own name too, since "99 Luftballons" is no track 99."""
        file = song.path.stem if _TRACK_NUMBER.match(song.path.stem) else ""
        return {song.name, song.artist, song.album, file, *self._folders(song.path)}

    def _folders(self, path: Path) -> tuple[str, ...]:
        return path.parts[len(self.folder.parts) : -1]

    def _by_path(self, path: Path) -> Song:
        folders = self._folders(path)
        artist, album = folders[-2:] if len(folders) > 1 else (*folders, "", "")[:2]
        named, _, title = _TRACK_NUMBER.sub("", path.stem).replace("_", " ").rpartition(" - ")
        return Song(tidy(title), path, tidy(named or artist), tidy(album))


def _in_number_order(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(4), str(path))


def _in_album_order(song: Song) -> tuple[str, str, tuple[int, int]]:
    return _in_number_order(song.path.parent), song.album, song.place


def _with_tags(song: Song) -> Song:
    from robot.skills.radio.stream.decoder import read_tags

    tags = read_tags(song.path)
    return replace(
        song,
        name=tidy(tags.get("title", "")) or song.name,
        artist=tidy(tags.get("artist", "")) or song.artist,
        album=tidy(tags.get("album", "")) or song.album,
        place=(_number(tags.get("disc", "")), _number(tags.get("track", ""))),
    )


def _number(tag: str) -> int:
    """Such as "3/12"."""
    return int(digits[0]) if (digits := re.match(r"[0-9]{1,4}", tag)) else 0
