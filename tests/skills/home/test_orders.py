"""Switching, dimming and asking, against the stand-in and the real Home Assistant alike."""

import pytest

from tests.support.llm import ScriptedLLM, in_turn

DESK, CEILING, HALL, JA = "light.desk", "light.office_ceiling", "light.hall_ceiling", "light.ja"

# Each is a conversation, and what it leaves changed.
ORDERS = {
    "turn on the desk lamp": {DESK: 100},
    "Could you switch the desk lamp on for me?": {DESK: 100},
    "turn on the desk lamp, it's dark in here": {DESK: 100},
    "暗いからデスクライトをつけて": {JA: 100},
    "lamp on": {DESK: 100},
    "would you mind turning the desk lamp on": {DESK: 100},
    "can I have the desk lamp on?": {DESK: 100},
    "turn the desk lamp all the way down": {DESK: 5},
    "デスクライトを一番明るくして": {JA: 100},
    "make it warmer": {"climate.heating": 21},
    "turn on the desk lamp | turn the desk lamp off, please": {},
    "turn on the desk lamp | turn it off": {},
    "set the desk lamp to 40 percent": {DESK: 40},
    "dim the desk lamp to thirty | a bit brighter": {DESK: 50},
    "set the desk lamp to 40% | turn off the desk lamp | undo": {DESK: 40},
    "turn on the desk lamp | dim the office lights": {DESK: 80},
    "turn on the lights in the office": {DESK: 100, CEILING: 100},
    "turn on the hall ceiling": {HALL: 100},
    "turn on the lights | the hall": {HALL: 100},
    "turn on the ceiling | the one in the office": {CEILING: 100},
    "turn on the ceiling | both": {CEILING: 100, HALL: 100},
    "turn on all the lights | turn off the office and the hall": {JA: 100},
    "turn on the hall lights and turn on the desk lamp": {DESK: 100, HALL: 100},
    "turn on the desk lamp and set a timer for five minutes": {DESK: 100},
    "set the heating to 22 degrees | turn the thermostat down": {"climate.heating": 21},
    "set the temperature in the office to 21": {},
    "set the temperature of the thermostat to 23": {"climate.heating": 23},
    "dim the office to 30": {DESK: 30, CEILING: 30},
    "turn the lights on in the hall": {HALL: 100},
    "open the blinds": {"cover.blind": "open"},
    "activate movie": {DESK: 10},
    "run reading": {DESK: 100},
    "デスクライトをつけて": {JA: 100},
    "デスク ライト を 点けて ください": {JA: 100},
    "デスクライトをオンにして | 消して": {},
    "デスクライトを50%にして | もう少し暗くして": {JA: 30},
    "電気をつけて | 寝室": {JA: 100},
    "寝室の電気をつけて | 電気を全部消して": {},
    "寝室の照明をつける | 照明を落として | 寝室": {JA: 80},
    "寝室の温度を上げて": {},
    "エアコンの温度を上げて": {"climate.heating": 21},
    "エアコンを23度にして": {"climate.heating": 23},
}
REPLIES = {
    "is the desk lamp on": "Desk lamp is off.",
    "set the desk lamp to 40 percent": "Set Desk lamp to 40 percent.",
    "how bright is the desk lamp": "Desk lamp is on, at 40 percent.",
    "which lights are on": "Desk lamp is on.",
    "turn off the desk lamp": "Turned off Desk lamp.",
    "are any lights on in the office": "None of them is on.",
    "is the front door locked": "Front door is locked.",
    "what's the temperature in the office": "Thermometer is 21.5 °C.",
    "what's the thermostat set to": "Thermostat reads 19 degrees, and is set to 20.",
    "デスクライトはついてる？": "デスクライトはオフです。",
    "玄関の鍵はかかってる？": "Front doorは施錠中です。",
    "turn on the secret pump": "I can't find secret pump among the devices that I may use.",
    "turn on twin": "There are 2 called Twin. Give each its own name in Home Assistant.",
    "turn on the shed lantern": "I get no answer from Shed lantern.",
    "set the desk lamp to 150 percent": "Desk lamp goes from 0 to 100.",
    "turn off the front door": "I can't do that with Front door.",
}
NOT_NOW = [
    "don't turn on the desk lamp",
    "do not switch the desk lamp on",
    "never turn on the desk lamp",
    "no need to turn on the desk lamp",
    "remind me to turn on the desk lamp",
    "make sure to turn on the desk lamp",
    "turn on the desk lamp in ten minutes",
    "turn on the desk lamp at 7",
    "tomorrow, turn on the desk lamp",
    "turn on the desk lamp when I get home",
    "if it gets dark, turn the desk lamp on",
    "set a timer for ten minutes, then turn on the desk lamp",
    "turn on all the lights except the desk lamp",
    "turn on the desk lamp, no wait",
    "should I turn on the desk lamp",
    "I turned on the desk lamp",
    "he said turn on the desk lamp",
    "the desk lamp's on",
    "desk lamp on?",
    "I don't need it yet, turn on the desk lamp",
    "デスクライトをつけないで",
    "デスクライトをオンにしない",
    "10分後にデスクライトをつけて",
    "明日、デスクライトをつけて",
    "暗くなったらデスクライトをつけて",
    "デスクライトをつけてとリマインドして",
    "デスクライトをつけてもいい？",
    "デスクライトをつけるね",
    "デスクライトつける？",
    "デスクライトオン？",
    "デスクライトつけて、やっぱやめて",
    "turn on the desk lamp, cancel that",
    "turning on the desk lamp",
]


async def test_orders_change_what_they_name_and_nothing_else(home):
    done = {}
    async with home.robot() as robot:
        for talk in ORDERS:
            home.reset()
            robot.dialogue = robot.desk_dialogue()
            for sentence in talk.split(" | "):
                await robot.hear(sentence)
            done[talk] = home.changes()
    assert done == ORDERS


async def test_it_says_how_things_are_and_why_it_cannot_act(home):
    async with home.robot() as robot:
        assert {said: (await robot.hear(said)).reply for said in REPLIES} == REPLIES
    assert home.changes() == {}


async def test_negated_and_postponed_sentences_change_nothing(home):
    async with home.robot() as robot:
        for sentence in NOT_NOW:
            robot.dialogue = robot.desk_dialogue()
            await robot.hear(sentence)
            assert home.changes() == {}, sentence


async def test_a_bad_token_gets_one_sentence(home, monkeypatch):
    monkeypatch.setenv("HOME_TOKEN", "not-the-token")
    async with home.robot(wait=False) as robot:
        turn = await robot.hear("turn on the desk lamp")
    assert (turn.reply, home.changes()) == ("Home Assistant doesn't accept my token.", {})


async def test_the_lights_are_those_of_the_robots_own_area(stand_in):
    async with stand_in.robot(area="hall") as robot:
        await robot.hear("turn on the lights")
    assert stand_in.changes() == {HALL: 100}


async def test_our_own_skills_come_first(stand_in):
    ours = {
        "turn off the tea timer": "timers",
        "turn off the alarm": "timers",
        "turn the sound off": "volume",
        "turn left": "head",
        "タイマーを消して": "timers",
    }
    async with stand_in.robot() as robot:
        assert {said: (await robot.hear(said)).skill for said in ours} == ours


async def test_the_model_acts_and_reads_only_on_what_is_exposed(stand_in):
    calls = [
        ("control_home", {"device": "office lights", "action": "percent", "value": 60}),
        ("control_home", {"device": "input_boolean.pump", "action": "on"}),
        ("read_home", {}),
    ]
    with ScriptedLLM(in_turn(calls, "There.")) as llm:
        async with stand_in.robot(llm) as robot:
            turn = await robot.hear("it is gloomy where I work")
    assert stand_in.changes() == {DESK: 60, CEILING: 60}
    listed = turn.calls[-1].result["devices"]
    assert "Desk lamp (light in Office): on, 60%" in listed
    assert "pump" not in str(listed)


@pytest.mark.parametrize(
    "said", ["turn on the desk lamp when I get home", "Anna told me to turn on the desk lamp"]
)
async def test_a_model_that_obeys_what_is_no_order_for_now_must_ask_first(stand_in, said):
    script = in_turn([("control_home", {"device": "desk lamp", "action": "on"})], "Done.")
    with ScriptedLLM(script) as llm:
        async with stand_in.robot(llm) as robot:
            turn = await robot.hear(said)
    assert (turn.reply, stand_in.changes()) == ("Shall I turn on Desk lamp now?", {})


async def test_a_misheard_name_is_mended_but_no_verb_is(stand_in):
    async with stand_in.robot() as robot:

        def offered(heard):
            return [sentence.lower() for sentence in robot.mind.nearest(robot.dialogue, heard)]

        assert "turn on the desk lamp" in offered("turn on the desk lamb")
        assert not any("lamp" in each for each in offered("don't turn on the desk lamp"))
