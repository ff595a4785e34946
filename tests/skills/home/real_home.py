"""Home Assistant's core with pretend devices, on loopback. Run it with Home Assistant's own Python.

usage: real_home.py FOLDER PORT. It adds the folder's configuration.yaml to its own, and prints a
plain user's token once it is ready. It uses the internals of 2026.12.
"""

import asyncio
import sys
from datetime import timedelta

from homeassistant import bootstrap, config_entries, core, loader
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.helpers import area_registry, entity_registry
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import load_yaml_dict

PARTS = """homeassistant persistent_notification http auth api websocket_api config conversation
input_boolean light lock cover alarm_control_panel climate sensor scene script search mcp_server
rest_command automation"""
SWITCHES = {
    "pump": "Secret pump",
    "a": "Twin",
    "b": "Twin",
    "gate": "Side gate",
    "tea": "Tea timer",
}
SCENES = {
    "Movie": {"light.desk": {"state": "on", "brightness": 26}},
    "Welcome": {"light.desk": "on", "lock.front": "unlocked"},
}
SCRIPTS = {
    "reading": {"action": "light.turn_on", "target": {"entity_id": "light.desk"}},
    "guests": {"action": "scene.turn_on", "target": {"entity_id": "scene.welcome"}},
    "delivery": {"action": "lock.unlock", "target": {"area_id": "hall"}},
}
AREAS = {
    "Office": ["light.desk", "light.office_ceiling", "sensor.office", "cover.blind"],
    "Hall": ["light.hall_ceiling", "lock.front"],
    "寝室": ["light.ja"],
}


def pretend_devices():
    from homeassistant.components import alarm_control_panel as alarm
    from homeassistant.components import climate, cover, light, lock, sensor

    class Pretend:
        _attr_should_poll = False

        def __init__(self, entity_id, name, **attributes):
            self.entity_id, self._attr_unique_id, self._attr_name = entity_id, entity_id, name
            for key, value in attributes.items():
                setattr(self, f"_attr_{key}", value)

    def setting(**changes):
        async def act(self, **given):
            for key, value in changes.items():
                setattr(self, f"_attr_{key}", value(given) if callable(value) else value)
            self.async_write_ha_state()

        return act

    class Lamp(Pretend, light.LightEntity):
        _attr_color_mode, _attr_is_on = light.ColorMode.BRIGHTNESS, False
        _attr_supported_color_modes = frozenset([light.ColorMode.BRIGHTNESS])
        async_turn_on = setting(is_on=True, brightness=lambda given: given.get("brightness", 255))
        async_turn_off = setting(is_on=False)

    class Lock(Pretend, lock.LockEntity):
        async_lock, async_unlock = setting(is_locked=True), setting(is_locked=False)

    class Cover(Pretend, cover.CoverEntity):
        _attr_is_closed, _attr_supported_features = True, cover.CoverEntityFeature(7)
        async_open_cover, async_close_cover = setting(is_closed=False), setting(is_closed=True)
        async_set_cover_position = setting(is_closed=lambda given: not given["position"])

    class Alarm(Pretend, alarm.AlarmControlPanelEntity):
        _attr_alarm_state, _attr_code_arm_required = "armed_away", False
        _attr_supported_features = alarm.AlarmControlPanelEntityFeature.ARM_AWAY

        async def async_alarm_disarm(self, code=None):
            await setting(alarm_state="disarmed")(self)

        async def async_alarm_arm_away(self, code=None):
            await setting(alarm_state="armed_away")(self)

    class Thermostat(Pretend, climate.ClimateEntity):
        _attr_hvac_mode, _attr_hvac_modes = climate.HVACMode.HEAT, (climate.HVACMode.HEAT,)
        _attr_supported_features = climate.ClimateEntityFeature.TARGET_TEMPERATURE
        _attr_native_temperature_unit = "°C"
        _attr_native_current_temperature, _attr_native_target_temperature = 19, 20
        async_set_temperature = setting(native_target_temperature=lambda to: to["temperature"])

    class Thermometer(Pretend, sensor.SensorEntity):
        _attr_device_class = sensor.SensorDeviceClass.TEMPERATURE
        _attr_native_unit_of_measurement, _attr_native_value = "°C", 21.5

    return [
        Lamp("light.desk", "Desk lamp"),
        Lamp("light.ja", "デスクライト"),
        Lamp("light.office_ceiling", "Ceiling"),
        Lamp("light.hall_ceiling", "Ceiling"),
        Lamp("light.shed", "Shed lantern", available=False),
        Lock("lock.front", "Front door", is_locked=True),
        Cover("cover.garage", "Garage door", device_class="garage"),
        Cover("cover.blind", "Blind", device_class="blind"),
        Alarm("alarm_control_panel.house", "Security system"),
        Thermostat("climate.heating", "Thermostat"),
        Thermometer("sensor.office", "Thermometer"),
    ]


async def start(folder, port):
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    config = {
        "http": {"server_host": ["127.0.0.1"], "server_port": port},
        "input_boolean": {key: {"name": name} for key, name in SWITCHES.items()},
        "scene": [
            {"platform": "homeassistant", "states": [{"name": name, "entities": entities}]}
            for name, entities in SCENES.items()
        ],
        "script": {key: {"alias": key.title(), "sequence": [s]} for key, s in SCRIPTS.items()},
    }
    if recipe := load_yaml_dict(f"{folder}/configuration.yaml"):
        config |= recipe
        config["input_boolean"] |= {key: {} for key in ("washing_done", "dryer_loaded", "dryer")}
    hass.config_entries = config_entries.ConfigEntries(hass, config)
    await loader.async_get_custom_components(hass)
    await bootstrap.async_load_base_functionality(hass)
    for part in PARTS.split():
        if part == "http":
            await async_process_ha_core_config(hass, {"internal_url": f"http://127.0.0.1:{port}"})
        if part != "rest_command" or recipe:
            assert await async_setup_component(hass, part, config), part
    return hass


async def furnish(hass):
    from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
    from homeassistant.components.http.config import async_get_and_load_store

    await (await async_get_and_load_store(hass)).async_promote_pending()  # or the port is undone
    for device in pretend_devices():
        await hass.data["entity_components"][device.entity_id.split(".")[0]].async_add_entities(
            [device]
        )
    entities = entity_registry.async_get(hass)
    for name, members in AREAS.items():
        area = area_registry.async_get(hass).async_create(name)
        for member in members:
            entities.async_update_entity(member, area_id=area.id)
    aliases = [*entities.async_get("lock.front").aliases, "玄関"]
    entities.async_update_entity("lock.front", aliases=aliases)
    await hass.async_block_till_done()
    for entity_id in hass.states.async_entity_ids():
        hidden = entity_id.startswith(("input_boolean.pump", "conversation."))
        async_expose_entity(hass, "conversation", entity_id, not hidden)
    flow = await hass.config_entries.flow.async_init("mcp_server", context={"source": "user"})
    if flow["type"] == "form":
        await hass.config_entries.flow.async_configure(flow["flow_id"], {})


async def main(folder, port):
    hass = await start(folder, int(port))
    await furnish(hass)
    await hass.async_start()
    await hass.auth.async_create_user("owner", group_ids=["system-admin"])
    user = await hass.auth.async_create_user("robot", group_ids=["system-users"])
    grant = await hass.auth.async_create_refresh_token(
        user, None, "robot", None, "long_lived_access_token", timedelta(days=1)
    )
    print(hass.auth.async_create_access_token(grant), flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
