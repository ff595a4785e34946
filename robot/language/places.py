"""The time zones of a named place: from places.yaml, and from Unicode's CLDR through Babel."""

from collections.abc import Iterator
from functools import cache
from zoneinfo import available_timezones

from robot.language import Locale
from robot.language.grammar.text import key_of

_Zones = frozenset[str]


def zones_of(locale: Locale, place: str) -> list[str]:
    """Empty for an unknown place; several for one as wide as Canada."""
    key = key_of(place)
    if not (zones := _look_up(locale.language, key)):
        # A place within a place must agree with it, so Paris, Texas is not taken for Paris.
        halves = ((key[:cut], key[cut:]) for cut in range(2, len(key) - 1))
        both = (_look_up(locale.language, a) & _look_up(locale.language, b) for a, b in halves)
        zones = next(filter(None, both), frozenset())
    return sorted(zones)


def _look_up(language: str, key: str) -> _Zones:
    places = _places(language)
    endings = map(key_of, Locale(language).data("places")["endings"])
    keys = (key, *(key.removesuffix(ending) for ending in endings))
    return next((places[key] for key in keys if key in places), frozenset())


@cache
def _places(language: str) -> dict[str, _Zones]:
    places = {key_of(name): zones for name, zones in _cldr_places(language)}
    listed: dict[str, set[str]] = {}
    for zone, names in Locale(language).data("places")["zones"].items():
        for name in names.split(","):
            listed.setdefault(key_of(name), set()).add(zone)
    return places | {key: frozenset(zones) for key, zones in listed.items()}


def _cldr_places(language: str) -> Iterator[tuple[str, _Zones]]:
    import babel.core

    names = babel.Locale(language)
    zones = available_timezones()
    current = babel.core.get_global("zone_aliases")
    for zone in sorted(zones):
        if "/" in zone and not zone.startswith(("Etc/", "US/", "Canada/", "Brazil/", "Mexico/")):
            city = names.time_zones.get(current.get(zone, zone), {}).get("city")
            for name in filter(None, (zone.rpartition("/")[2], city)):
                yield name, frozenset([current.get(zone, zone)])
    for country, its_zones in babel.core.get_global("territory_zones").items():
        if country in names.territories and country.isalpha():
            yield names.territories[country], frozenset(its_zones) & zones
