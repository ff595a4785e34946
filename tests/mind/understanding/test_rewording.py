import pytest

from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot


@pytest.mark.parametrize(
    ("said", "tool"),
    [
        ("would you be so kind as to look left", "turn_pan_tilt"),
        ("what time is it, dear?", "get_date_time"),
        ("the baby is asleep, so turn the volume down", "set_volume"),
        ("set a timer for ten minutes because I'm making rice", "set_timer"),
        ("ugh, we're out of milk", "change_list"),
        ("もうちょい音大きくしてくれへん？", "set_volume"),
        ("赤ちゃんが寝てるから音量を下げて", "set_volume"),
        ("ほな、今何時やろか", "get_date_time"),
        ("あ、卵切らしちゃった", "change_list"),
    ],
)
async def test_dialect_courtesy_and_a_reason_are_seen_through(said, tool):
    async with typed_robot() as robot:
        turn = await robot.hear(said)
    assert [call.name for call in turn.calls] == [tool]
    assert "あ" not in turn.calls[0].arguments.get("add", ())


@pytest.mark.parametrize(
    "said",
    [
        "he said, set a timer for ten minutes",
        "my dad always tells me, turn the volume down",
        "set an alarm for seven, I'm just kidding",
        "寝る前に言われたから、左を向いて",
    ],
)
async def test_an_aside_that_bears_on_the_request_is_not_dropped(said):
    async with typed_robot() as robot:
        assert (await robot.hear(said)).calls == ()


async def test_a_model_gets_the_request_with_its_aside():
    with ScriptedLLM(in_turn("Of course.")) as llm:
        async with typed_robot(llm) as robot:
            assert (await robot.hear("my neck is stiff, look left")).route == "model"


async def test_what_could_lose_something_is_asked_about_first():
    async with typed_robot() as robot:
        await robot.hear("set a timer for ten minutes")
        asked = await robot.hear("the rice is done, cancel the timer")
        assert asked.reply == 'Did you mean "cancel the timer"?'
        assert robot.schedule.read()
        await robot.hear("yes")
        assert not robot.schedule.read()


@pytest.mark.parametrize(
    "said",
    [
        "no alarm at 7 tomorrow",
        "my alarm is set for seven",
        "Ken's alarm is at six",
        "the volume is at 30",
        "the alarm goes off at six every day",
        "we should get a new timer",
        "I was on mute for the whole meeting",
        "the timer on the oven is broken",
        "毎朝6時に起きてる",
        "タイマーって便利だね",
    ],
)
async def test_no_guess_takes_a_statement_or_a_refusal_for_an_order(said):
    async with typed_robot() as robot:
        before = robot.volume.percent
        turn = await robot.hear(said)
        assert (robot.schedule.read(), robot.volume.percent) == ([], before)
        assert not turn.reply.endswith(("?", "？"))
