"""What is in the home: as last seen, for understanding, and as it is now, for acting."""

import logging
import threading
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

from robot.core.answers import Json
from robot.core.services import Service
from robot.skills.home.api import Api, Cause, HomeError, within
from robot.skills.home.devices import Device, Label
from robot.skills.home.settings import HomeSettings

LOOK_WITHIN_S = 3
ACT_WITHIN_S = 5
SURVEY_WITHIN_S = 15
SURVEY_EVERY_S = 60
RETRY_AFTER_S = 10

log = logging.getLogger(__name__)

Devices = Mapping[str, Device]  # by id, exposed or not


@dataclass(frozen=True)
class Script:
    """What a script refers to."""

    ids: list[str]
    place_ids: set[str]  # the areas and floors that it aims at as a whole


class House(Service):
    """All but `known` use the network, and raise HomeError."""

    def __init__(self, settings: HomeSettings, token: str) -> None:
        self.settings = settings
        self.known: list[Device] | None = None  # the exposed; None until the home first answers
        self._api = Api(settings.url, token)
        self._labels: dict[str, Label] = {}
        self._closed = threading.Event()

    def look(self) -> Devices:
        return within(LOOK_WITHIN_S, partial(self._fetch, relabel=False))

    def survey(self) -> Devices:
        """Aliases and areas afresh too, which takes longer."""
        return within(SURVEY_WITHIN_S, partial(self._fetch, relabel=True))

    def call(self, service: str, data: Json) -> None:
        within(ACT_WITHIN_S, partial(self._api.call, service, data))

    def look_into(self, script_id: str) -> Script | None:
        """None if the home does not say."""

        def look() -> Script | None:
            with self._api.socket() as command:
                related = command("search/related", item_type="script", item_id=script_id)
            if related is None:
                return None
            ids = related.get("entity", [])
            # It also lists the places where those entities merely are.
            labels = [self._labels.get(each, Label()) for each in (script_id, *ids)]
            places = {*related.get("area", ()), *related.get("floor", ())}
            return Script(ids, places.difference(*(label.place_ids for label in labels)))

        return within(LOOK_WITHIN_S, look)

    def keep_watch(self) -> None:
        """Until closed, or until the token is refused."""
        fault = None
        while not self._closed.is_set():
            try:
                self.survey()
                fault = None
            except HomeError as error:
                if error.cause is not fault and not self._closed.is_set():
                    log.warning("%s", error)
                if (fault := error.cause) is Cause.TOKEN:
                    return
            self._closed.wait(RETRY_AFTER_S if fault else SURVEY_EVERY_S)

    def close(self) -> None:
        self._closed.set()
        self._api.close()

    def _fetch(self, *, relabel: bool) -> Devices:
        exposed = self._api.exposed()
        found = [
            Device(id_, str(each["state"]), dict(each["attributes"]), Label(), id_ in exposed)
            for each in self._api.states()
            if (id_ := each["entity_id"])
        ]
        labels = self._labels
        if relabel or any(device.id not in labels for device in found):
            labels = self._labels = self._read_labels([device.id for device in found])
        devices = {device.id: replace(device, label=labels[device.id]) for device in found}
        self.known = [device for device in devices.values() if device.exposed]
        return devices

    def _read_labels(self, ids: Collection[str]) -> dict[str, Label]:
        with self._api.socket() as command:
            entries = command("config/entity_registry/get_entries", entity_ids=ids) or {}
            gadgets, areas, floors = (
                {each[key]: each for each in command(f"config/{name}_registry/list") or ()}
                for name, key in (("device", "id"), ("area", "area_id"), ("floor", "floor_id"))
            )

        def label(entry: Json) -> Label:
            area_id = entry.get("area_id") or gadgets.get(entry.get("device_id"), {}).get("area_id")
            area = areas.get(area_id, {})
            floor_id = area.get("floor_id")
            places = (*_names(area), *_names(floors.get(floor_id, {})))
            aliases = tuple(filter(None, entry.get("aliases", ())))
            return Label(aliases, places, frozenset(filter(None, (area_id, floor_id))))

        return {each: label(entries.get(each) or {}) for each in ids}


def _names(place: Json) -> list[str]:
    return [place["name"], *place.get("aliases", ())] if place else []
