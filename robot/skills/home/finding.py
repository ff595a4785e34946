"""Which devices a phrase means: "the desk lamp", "all the lights", "the office and the hall"."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from robot.language import Locale
from robot.language.grammar.text import key_of
from robot.skills.home.devices import Device

MAX_PHRASE_CHARS = 160
MOST_JOINED = 4


@dataclass(frozen=True)
class Found:
    devices: list[Device]
    is_clear: bool = True  # or it means one of them, and does not say which


@dataclass(frozen=True)
class Finder:
    devices: Sequence[Device]
    locale: Locale
    here: str = ""  # the robot's own area
    usual: tuple[str, ...] | None = None  # the domains that a bare area means; None for all

    def find(self, phrase: str) -> Found | None:
        """The phrase may also be entity ids, with commas between them."""
        ids = set(phrase.split(","))
        if len(by_id := [device for device in self.devices if device.id in ids]) == len(ids):
            return Found(by_id)
        if len(phrase) > MAX_PHRASE_CHARS:
            return None
        if whole := self._one(phrase):
            return whole
        parts = [part for part in re.split(self._words("joint"), phrase) if part.strip()]
        if not 1 < len(parts) <= MOST_JOINED:
            return None
        found = [each for part in parts if (each := self._one(part))]
        if len(found) < len(parts):
            return None
        devices = {device.id: device for each in found for device in each.devices}
        return Found(list(devices.values()), all(each.is_clear for each in found))

    def _one(self, phrase: str) -> Found | None:
        key = self._key(phrase)
        means_all = bool(re.search(self._words("every"), phrase.casefold()))
        # One lamp may be called "Light", and "all the lights" is still all of them.
        named = (
            [] if means_all and self._of_kind(key, self.devices) else self._named(key, self.devices)
        )
        if not named and (placed := self._in_a_place(key, phrase)):
            return placed
        if not (some := named or self._described(key, self.devices)):
            return None
        here = self._key(self.here)
        if not means_all and (near := [each for each in some if here in self._places(each)]):
            return Found(near, len(near) == 1 or not named)
        in_one_area = not named and len({each.area for each in some}) == 1 and bool(some[0].area)
        return Found(some, means_all or len(some) == 1 or (in_one_area and self._is_many(phrase)))

    def _in_a_place(self, key: str, phrase: str) -> Found | None:
        places = {place for device in self.devices for place in self._places(device)}
        for place in sorted(places, key=len, reverse=True):
            if not (key.startswith(place) or key.endswith(place)):
                continue
            rest = key.removeprefix(place) if key.startswith(place) else key.removesuffix(place)
            there = [device for device in self.devices if place in self._places(device)]
            if not rest:
                usual = [d for d in there if self.usual is None or d.domain in self.usual]
                return Found(usual) if usual else None
            if kind := self._of_kind(rest, there):
                return Found(kind)
            if some := self._named(rest, there) or self._described(rest, there):
                return Found(some, len(some) == 1 or self._is_many(phrase))
        return None

    def _named(self, key: str, devices: Sequence[Device]) -> list[Device]:
        return [device for device in devices if key in _keys(device.names, self.locale.language)]

    def _called(self, key: str, devices: Sequence[Device]) -> list[Device]:
        return self._named(key, devices) or self._of_kind(key, devices, "loose_kinds")

    def _described(self, key: str, devices: Sequence[Device]) -> list[Device]:
        """As "the lights", "the lamp" for the desk lamp, or "the front door lock"."""
        return (
            self._of_kind(key, devices)
            or [device for device in devices if key in self._endings(device)]
            or self._of_kind(key, devices, "loose_kinds")
            or [
                device
                for kind in _kinds("kinds", self.locale.language)
                if key.endswith(kind)
                for device in self._of_kind(kind, self._called(key.removesuffix(kind), devices))
            ]
        )

    def _of_kind(self, key: str, devices: Sequence[Device], table: str = "kinds") -> list[Device]:
        """A plug that is called "Tree lights" is one of the lights."""
        kinds = _kinds(table, self.locale.language).get(key, ())
        return [
            device
            for device in (devices if kinds else ())
            if device.domain in kinds
            or f"{device.domain}.{device.device_class}" in kinds
            or (device.domain in ("switch", "cover") and key in self._endings(device))
        ]

    def _is_many(self, phrase: str) -> bool:
        return bool(re.search(self._words("many"), phrase.casefold()))

    def _endings(self, device: Device) -> frozenset[str]:
        return _endings(device.names, self.locale.language)

    def _places(self, device: Device) -> frozenset[str]:
        return _keys(device.label.places, self.locale.language)

    def _key(self, name: str) -> str:
        return _key(name, self.locale.language)

    def _words(self, name: str) -> str:
        return str(self.locale.of("home")[name])


def _pieces(name: str, language: str) -> list[str]:
    words = Locale(language).of("home")
    plain = unicodedata.normalize("NFKC", name).casefold()
    pieces = re.findall(words["piece"], re.sub(words["unsaid"], " ", plain))
    return [words["same"].get(piece, piece) for piece in pieces]


def _key(name: str, language: str) -> str:
    return key_of("".join(_pieces(name, language)))


@lru_cache(maxsize=8192)
def _keys(names: tuple[str, ...], language: str) -> frozenset[str]:
    return frozenset(_key(name, language) for name in names) - {""}


@lru_cache(maxsize=8192)
def _endings(names: tuple[str, ...], language: str) -> frozenset[str]:
    split = [_pieces(name, language) for name in names]
    ends = (key_of("".join(pieces[start:])) for pieces in split for start in range(len(pieces)))
    return frozenset(end for end in ends if len(end) > 1 and not end.isdecimal())


@cache
def _kinds(table: str, language: str) -> dict[str, list[str]]:
    rows = Locale(language).of("home")[table].items()
    return {_key(word, language): kinds.split() for kinds, words in rows for word in words}
