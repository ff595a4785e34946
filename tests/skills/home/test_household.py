"""A fuller house than the recorded one: its names, its appliances, and what is said of them."""

import pytest

AIRCON = {"hvac_modes": ["off", "heat", "cool"], "temperature": 26, "current_temperature": 28}
DEVICES = {
    "light.kitchen": ("Kitchen light", "Kitchen", "off", {}),
    "light.spots": ("Spots", "Kitchen", "off", {}),
    "light.floor": ("Anna's floor lamp", "Living room", "off", {}),
    "light.porch": ("玄関ライト", "", "off", {}),
    "switch.tree": ("Christmas tree lights", "", "off", {}),
    "switch.freezer": ("Freezer plug", "", "on", {}),
    "fan.ceiling": ("扇風機", "", "on", {"percentage": 100, "percentage_step": 100 / 3}),
    "climate.aircon": ("エアコン", "", "off", AIRCON),
    "lock.back": ("Back door", "", "unlocked", {}),
    "sensor.out": ("Outside", "", "7", {"device_class": "temperature"}),
}

# Each is a conversation, and its last call.
ORDERS = {
    "turn on the kitchen light": "turn_on light.kitchen",
    "turn on the kitchen lights": "turn_on light.kitchen light.spots",
    "台所の電気をつけて": "turn_on light.kitchen light.spots",
    "turn on the lounge lights": "turn_on light.floor",
    "turn on Anna's lamp": "turn_on light.floor",
    "turn on the christmas lights": "turn_on switch.tree",
    "turn off the freezer": "turn_off switch.freezer",
    "ちょっと玄関の電気つけて": "turn_on light.porch",
    "turn on the air conditioning": "set_hvac_mode climate.aircon cool",
    "冷房つけて": "set_hvac_mode climate.aircon cool",
    "エアコンを暖房にして": "set_hvac_mode climate.aircon heat",
    "エアコンつけて": "turn_on climate.aircon",
    "エアコン25度": "set_temperature climate.aircon 25.0",
    "turn the fan down": "set_percentage fan.ceiling 66",
    "扇風機を弱くして | undo": "set_percentage fan.ceiling 100",
    "stop the blinds": "stop_cover cover.blind",
    "open the blinds halfway": "set_cover_position cover.blind 50",
    "turn on the spots | turn it down": "turn_on light.spots 80",
    "set the spots to 40% | the floor lamp too": "turn_on light.floor 40",
    "扇風機を消して | エアコンも": "turn_off climate.aircon",
    "is the fan on | the spots too": None,
    "stop the garage door": None,
}
REPLIES = {
    "are the doors locked": "Back door is unlocked. Front door is locked.",
    "did I lock the front door": "Front door is locked.",
    "is the freezer off | is it on": "Freezer plug is on.",
    "エアコンついてる？": "エアコンはオフです。",
    "エアコンの設定温度は？": "エアコンはオフです。エアコンの温度は28度で、設定は26度です。",
}


@pytest.fixture
def house(stand_in):
    def furnish():
        stand_in.reset()
        answers = stand_in.answers
        for id_, (name, area, state, more) in DEVICES.items():
            attributes = {"friendly_name": name, **more}
            answers["states"].append({"entity_id": id_, "state": state, "attributes": attributes})
            answers["intent/handle"]["data"]["success"].append({"id": id_})
            answers["config/entity_registry/get_entries"][id_] = {"area_id": area or None}
            answers["config/area_registry/list"].append({"area_id": area, "name": area})

    furnish()
    stand_in.furnish = furnish
    return stand_in


async def talk(robot, lines):
    robot.dialogue = robot.desk_dialogue()
    return [await robot.hear(line) for line in lines.split(" | ")][-1].reply


def last_call(house):
    if not house.calls:
        return None
    path, data = house.calls[-1]
    ids, *levels = data.values()
    return " ".join([path.split("/")[-1], *ids, *map(str, levels)])


async def test_devices_are_found_and_worked_as_people_speak_of_them(house):
    done = {}
    async with house.robot() as robot:
        for lines in ORDERS:
            house.furnish()
            await talk(robot, lines)
            done[lines] = last_call(house)
    assert done == ORDERS


async def test_an_answer_leaves_out_nothing_that_was_asked(house):
    async with house.robot() as robot:
        assert {lines: await talk(robot, lines) for lines in REPLIES} == REPLIES
        inside = await talk(robot, "what's the temperature inside")
    assert ("Thermometer" in inside, "Outside" in inside) == (True, False)


async def test_asking_for_cooling_never_starts_a_heater(stand_in):
    async with stand_in.robot() as robot:
        await robot.hear("turn on the air conditioning")
        await robot.hear("クーラーをつけて")
    assert stand_in.calls == []
