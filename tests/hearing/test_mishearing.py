"""The commands that are offered for a transcript, and what the sound then decides."""

import pytest

from robot.conversation.preparation import Preparation
from robot.core.offers import Offer
from tests.support.desk import desk
from tests.support.robot import typed_robot
from tests.support.speech import silence, spoken

HOUSE = {
    "en": ["Set a pasta timer for eight minutes.", "Add milk to the shopping list."],
    "ja": ["パスタのタイマーを8分でかけて"],
}
LAMP = '''
from robot import tool

@tool(sentences={"en": ["dim the lantern"]})
def dim() -> str:
    """Dim it."""
    return "Dimmed."
'''


async def offered(heard, language="en", **tables):
    async with typed_robot(language=language, **tables) as robot:
        for line in HOUSE[language]:
            await robot.hear(line)
        return robot.mind.nearest(robot.desk_dialogue(), heard)


@pytest.mark.parametrize(
    ("language", "heard", "command"),
    [
        ("en", "Book left.", "Look left"),
        ("en", "stuff", "stop"),
        ("en", "Shake your had.", "Shake your head"),
        ("en", "Stark a 12 minute timer.", "Start a 12 minute timer"),
        ("en", "How long is left on the pastor?", "How long is left on the pasta?"),
        ("ja", "サッペ", "ストップ"),
        ("ja", "足したわあと何分?", "パスタはあと何分"),
        ("ja", "サンクンのタイマー", "3分のタイマー"),
        ("ja", "本量を50にして", "音量を50にして"),
        ("ja", "20分のサイマーをかけて", "20分のタイマーをかけて"),
        ("ja", "曲りを見て", "周りを見て"),
        ("ja", "5分のタイマラをセットして", "5分のタイマーをセットして"),
    ],
)
async def test_a_near_miss_is_offered_its_command(language, heard, command):
    assert command in await offered(heard, language)


async def test_a_command_that_only_asks_whether_to_cancel_is_offered():
    async with typed_robot(language="ja") as robot:
        await robot.hear("6時半に起こして")
        assert "アラームを消して" in robot.mind.nearest(robot.desk_dialogue(), "あらむを消して")
        assert not (await robot.hear("アラームを消して")).calls


async def test_stop_is_offered_for_any_one_word_only_over_the_robots_own_sound():
    async with typed_robot() as robot:
        preparation = Preparation(robot.mind, robot.dialogue, None, robot.settings)
        assert "stop" in preparation.nearest_or_stop("lock")
        assert "stop" not in preparation.nearest("lock")
        assert "stop" not in preparation.nearest_or_stop("lock the garden gate")


async def test_the_owners_sentences_are_offered(tmp_path):
    (tmp_path / "lamp.py").write_text(LAMP)
    assert "dim the lantern" in await offered("tim the lantern", tools={"folders": [str(tmp_path)]})


async def test_a_command_is_left_as_it_is_and_a_question_is_offered_nothing():
    assert await offered("Look left.") == {"Look left.": Offer.PLAIN}
    assert await offered("Which river runs through Budapest?") == {}
    assert await offered("No.") == {}
    assert await offered("Book left.", commands={"enabled": False}) == {}


@pytest.mark.parametrize(
    ("language", "heard"),
    [
        ("en", "Cancel all times."),
        ("en", "Council the timer."),
        ("en", "Cancel the pastor timer."),
        ("en", "Clear the shipping lust."),
        ("en", "Forget every thin."),
        ("en", "Undue."),
        ("en", "Yet."),
        ("ja", "タイマラを全部消して"),
    ],
)
async def test_only_what_is_offered_as_a_cancellation_loses_anything(language, heard, tmp_path):
    offers = await offered(heard, language)
    sentences = {one for one in offers if offers[one] is not Offer.CANCELS} - {heard}
    async with typed_robot(language=language, data_dir=str(tmp_path / "other")) as robot:
        for line in HOUSE[language]:
            await robot.hear(line)
        turns = [await robot.hear(sentence) for sentence in sentences]
        assert "pasta" in str(robot.schedule.read()) or "パスタ" in str(robot.schedule.read())
    called = {call.name for turn in turns for call in turn.calls}
    assert not called & {"cancel_timers", "forget", "undo", "change_list"}


@pytest.mark.parametrize(
    ("language", "heard", "cancellations"),
    [
        ("en", "Cancel the pastor timer.", ["Cancel the pasta timer."]),
        ("ja", "タイマーをカンセルして", ["タイマーをキャンセルして", "タイマーキャンセルして"]),
        ("en", "Undue.", []),
        ("en", "Clear the shipping lust.", []),
    ],
)
async def test_only_timers_and_alarms_are_offered_for_cancelling(language, heard, cancellations):
    offers = await offered(heard, language)
    assert [one for one in offers if offers[one] is Offer.CANCELS] == cancellations


@pytest.mark.parametrize(
    "heard", ["運入を買い物リストに追加して", "タイマーをセットして", "タイマーを全部消して"]
)
async def test_free_text_a_missing_detail_or_a_loss_is_worth_a_second_hearing(heard):
    assert await offered(heard, "ja") == {heard: Offer.WORTH_CHECKING}


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("Remove the pasta timer.", "remove the pasta timer"),
        ("Remove the plastic liner.", "remove the plastic liner"),
    ],
)
def test_a_cancellation_is_taken_only_if_the_sound_fits_it(listener, said, text):
    listener.begin()
    listener.ear.follow(listener.ear.now, lambda heard: {"Remove the pasta timer": Offer.CANCELS})
    listener.feed(silence(0.5), spoken(said), silence(0.5))
    assert listener.signals[-1].text.lower().strip(".") == text


@pytest.mark.parametrize(
    ("said", "commands", "text"),
    [
        ("Nod.", ["look right", "nod", "stop"], "nod"),
        ("What's your game?", ["look left", "stop"], "what's your game"),
        ("Stop the music in the hall.", ["stop"], "stop the music in the hall"),
    ],
)
def test_the_sound_decides(listener, said, commands, text):
    listener.begin()
    listener.ear.follow(listener.ear.now, lambda heard: dict.fromkeys(commands, Offer.PLAIN))
    listener.feed(silence(0.5), spoken(said), silence(0.5))
    assert listener.signals[-1].text.lower().strip(".?") == text


async def test_what_cannot_be_made_out_is_asked_for_once_more():
    async with desk() as at:
        at.begin_speaking(wake=True)
        await at.finish_speaking("", unclear=True)
        await at.wait(2)
        at.begin_speaking()
        await at.finish_speaking("", unclear=True)
        await at.wait(2)
        assert " ".join(at.synthesised).count("I didn't catch that") == 1
        await at.speak("set a tea timer for five minutes")
        await at.until(lambda: at.left == ["tea"])
