"""The things in a home."""

from dataclasses import dataclass

from robot.core.answers import Json


@dataclass(frozen=True)
class Label:
    """What Home Assistant's registries add to an entity."""

    aliases: tuple[str, ...] = ()
    places: tuple[str, ...] = ()  # its area's name first; then the area's aliases, and its floor's
    place_ids: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Device:
    """What Home Assistant calls an entity."""

    id: str
    state: str
    attributes: Json
    label: Label
    exposed: bool

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @property
    def device_class(self) -> str:
        return self.attributes.get("device_class") or ""

    @property
    def modes(self) -> list[str]:
        """Of a thermostat or an air conditioner, such as "heat" and "cool"."""
        return list(self.attributes.get("hvac_modes") or ())

    @property
    def kinds(self) -> set[str]:
        """As "cover" and "cover.blind"."""
        return {self.domain, *(f"{self.domain}.{k}" for k in (self.device_class, *self.modes))}

    @property
    def name(self) -> str:
        return str(self.attributes.get("friendly_name") or self.id)

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.label.aliases

    @property
    def area(self) -> str:
        return next(iter(self.label.places), "")

    @property
    def members(self) -> list[str]:
        """Of a group or a scene."""
        ids = self.attributes.get("entity_id") or self.attributes.get("group_entities") or []
        return [ids] if isinstance(ids, str) else list(ids)

    @property
    def brightness_percent(self) -> int:
        return round((self.attributes.get("brightness") or 0) / 2.55) if self.state == "on" else 0
