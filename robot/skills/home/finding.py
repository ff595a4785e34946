"""Which devices a phrase means: "the desk lamp", "all the lights", "the office and the hall"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from robot.language import Locale
from robot.skills.home import naming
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
        if whole := self._in_any_words(phrase):
            return whole
        parts = [part for part in re.split(self._words("joint"), phrase) if part.strip()]
        if not 1 < len(parts) <= MOST_JOINED:
            return None
        found = [each for part in parts if (each := self._in_any_words(part))]
        if len(found) < len(parts):
            return None
        devices = {device.id: device for each in found for device in each.devices}
        return Found(list(devices.values()), all(each.is_clear for each in found))

    def _in_any_words(self, phrase: str) -> Found | None:
        wordings = (phrase, *naming.in_other_words(phrase, self.locale.language))
        return next(filter(None, map(self._one, wordings)), None)

    def _one(self, phrase: str) -> Found | None:
        key = self._key(phrase)
        means_all = bool(re.search(self._words("every"), phrase.casefold()))
        # One lamp may be called "Light", and "all the lights" is still all of them.
        named = (
            [] if means_all and self._of_kind(key, self.devices) else self._named(key, self.devices)
        )
        # "The kitchen lights" are more than the one called "Kitchen light".
        is_more = self._is_many(phrase) and not any(self._is_many(each.name) for each in named)
        if (is_more or not named) and (placed := self._in_a_place(key, phrase, named)):
            return placed
        if not (some := named or self._described(key, self.devices)):
            return None
        if not named and (indoors := [each for each in some if not self._reads_outdoors(each)]):
            some = indoors
        here = self._key(self.here)
        if not means_all and (near := [each for each in some if here in self._places(each)]):
            return Found(near, len(near) == 1 or not named)
        in_one_area = not named and len({each.area for each in some}) == 1 and bool(some[0].area)
        return Found(some, means_all or len(some) == 1 or (in_one_area and self._is_many(phrase)))

    def _in_a_place(self, key: str, phrase: str, named: list[Device]) -> Found | None:
        places = {place for device in self.devices for place in self._places(device)}
        for place in sorted(places, key=len, reverse=True):
            if not (key.startswith(place) or key.endswith(place)):
                continue
            rest = key.removeprefix(place) if key.startswith(place) else key.removesuffix(place)
            there = [device for device in self.devices if place in self._places(device)]
            if not (rest or named):
                usual = [d for d in there if self.usual is None or d.domain in self.usual]
                return Found(usual) if usual else None
            if kind := self._of_kind(rest, there):
                return Found(kind + [device for device in named if device not in kind])
            if some := self._named(rest, there) or self._described(rest, there):
                return Found(some, len(some) == 1 or self._is_many(phrase))
        return None

    def _named(self, key: str, devices: Sequence[Device]) -> list[Device]:
        return [device for device in devices if key in self._of(device, naming.keys)]

    def _described(self, key: str, devices: Sequence[Device]) -> list[Device]:
        """As "the lights", "the lamp" for the desk lamp, or "the front door lock"."""
        return (
            self._of_kind(key, devices)
            or [device for device in devices if key in self._of(device, naming.endings)]
            or self._of_kind(key, devices, "loose_kinds")
            or self._by_name_and_kind(key, devices)
            or [device for device in devices if key in self._of(device, naming.stems)]
        )

    def _by_name_and_kind(self, key: str, devices: Sequence[Device]) -> list[Device]:
        """The name may be cut short, as in "the Christmas lights" for "Christmas tree lights"."""
        for table in ("kinds", "loose_kinds"):
            for kind in filter(key.endswith, naming.kinds(table, self.locale.language)):
                name, some = key.removesuffix(kind), self._of_kind(kind, devices, table)
                if found := (
                    self._named(name, some)
                    or self._of_kind(name, some, "loose_kinds")
                    or [device for device in some if name in self._of(device, naming.beginnings)]
                ):
                    return found
        return []

    def _of_kind(self, key: str, devices: Sequence[Device], table: str = "kinds") -> list[Device]:
        """A plug that is called "Tree lights" is one of the lights."""
        kinds = naming.kinds(table, self.locale.language).get(key, ())
        return [
            device
            for device in (devices if kinds else ())
            if device.kinds.intersection(kinds)
            or (device.domain in ("switch", "cover") and key in self._of(device, naming.endings))
        ]

    def _reads_outdoors(self, device: Device) -> bool:
        is_outdoors = re.search(self._words("outdoors"), f"{device.name} {device.area}")
        return device.domain == "sensor" and bool(is_outdoors)

    def _is_many(self, phrase: str) -> bool:
        return bool(re.search(self._words("many"), phrase.casefold()))

    def _of(
        self, device: Device, parts: Callable[[tuple[str, ...], str], frozenset[str]]
    ) -> frozenset[str]:
        return parts(device.names, self.locale.language)

    def _places(self, device: Device) -> frozenset[str]:
        return naming.keys(device.label.places, self.locale.language)

    def _key(self, name: str) -> str:
        return naming.key(name, self.locale.language)

    def _words(self, name: str) -> str:
        return str(self.locale.of("home")[name])
