"""Requests that the grammar cannot read whole, through the robot with its shipped weights."""

import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from robot.core.services import Asker
from robot.core.skill_folders import SKILLS
from robot.kit.skill import installed
from robot.language import Locale
from robot.mind.understanding.guesser import Guesser
from robot.mind.understanding.guesses import declared, guessable
from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import matcher, typed_robot

NOW = datetime(2026, 7, 8, 10, 13, tzinfo=UTC)
LOUDER = "crank up the volume"
GUESSING = [
    (skill, language)
    for skill in installed()
    for language in ("en", "ja")
    if declared(skill, language)
]


def guess(text, without=""):
    """What the learned layer makes of a sentence, which must be beyond the grammar."""
    language, services = "en" if text.isascii() else "ja", {Asker: Asker(NOW)}
    skills = [skill for skill in installed().values() if skill.name != without]
    assert not matcher(language).match(text, services)
    guesser = Guesser(Locale(language), "Jarvis", skills, [])
    return guesser.guess(text, services, (), has_model=False)


def calls(turn):
    return [call.name for call in turn.calls]


@pytest.mark.parametrize(("skill", "language"), GUESSING)
def test_the_weights_were_trained_for_the_guesses_that_are_declared(skill, language):
    names, loaded = set(declared(skill, language)["guesses"]), guessable(skill, language, "Jarvis")
    assert set(loaded.guesses) == set(loaded.weights.guesses) - {""} == names


@pytest.mark.parametrize(("skill", "language"), GUESSING)
async def test_every_hint_is_a_sentence_that_its_skill_reads(skill, language):
    loaded = guessable(skill, language, "Jarvis")
    async with typed_robot() as robot:
        services = robot.dialogue.services_at(NOW)
        for hint in {each.hint for each in (loaded.other, *loaded.guesses.values())}:
            assert matcher(language).match(hint, services).skill == skill


def test_the_weights_stay_under_two_megabytes():
    assert 0 < sum(file.stat().st_size for file in SKILLS.glob("*/*/guesses.npz")) < 2_000_000


@pytest.mark.parametrize(
    ("text", "tool", "arguments"),
    [
        ("whack a timer on for 7 minutes mate", "set_timer", {"seconds": 420}),
        ("Bertie, what time is it", "get_date_time", {}),
        ("any idea what time it is over in Tokyo", "get_date_time", {"timezone": "Asia/Tokyo"}),
        ("pump the volume up to 80 percent", "set_volume", {"percent": 80}),
        ("dial the volume down a notch", "set_volume", {"percent": -10, "relative": True}),
        (
            "bung bananas on the shopping list",
            "change_list",
            {"name": "shopping", "add": ["bananas"]},
        ),
        ("Bertie what's 12 times 7", "calculate", {"expression": "12 * 7"}),
        (
            "any rain on the way tomorrow in Leeds",
            "get_weather",
            {"day": "2026-07-09", "place": "leeds", "about": "rain"},
        ),
        ("6時半の目覚ましをひとつ用意して", "set_reminder", {"time": "06:30"}),
        ("音量をちょっと絞って", "set_volume", {"percent": -10, "relative": True}),
        ("買い物リストに卵を含めて", "change_list", {"name": "shopping", "add": ["卵"]}),
    ],
)
def test_a_sure_guess_acts_with_exactly_read_slots(text, tool, arguments):
    command = guess(text)
    assert [(call.name, call.arguments) for call in command.calls] == [(tool, arguments)]
    assert command.open_ended


@pytest.mark.parametrize(
    "text",
    [
        "whack a timer on for 7 minutes, or was it 9",
        "pop an alarm on for 7 apart from when I'm away",
        "any idea what time it is in Narnia",
        "crank up the volume on the telly",
        "take everything except milk off the list",
        "牛乳以外をリストから消して",
        "目覚ましを祝日以外の6時半に合わせて",
    ],
)
def test_an_unread_word_that_changes_the_meaning_blocks_the_call(text):
    command = guess(text)
    assert not (command and (command.calls or command.missing))


def test_a_fragment_that_names_a_skills_thing_does_nothing():
    command = guess("desk speaker")
    assert not (command and command.calls)


@pytest.mark.parametrize(
    "text",
    [
        "don't crank up the volume",
        "my brother set an alarm for six last week",
        "who wrote Moby Dick",
        "Mum set a timer for five minutes",
        "I should have put butter on the list",
        "in the film he shouts set the timer for five minutes",
        "I'll check the weather before we go",
        "I thought you set the alarm",
        "Emma wakes up at seven without an alarm",
        "turning the volume down helped a lot",
        "sometimes I set a timer just to stay focused",
        "it looks like rain",
        "I'm under the weather",
        "list the local shops",
        "リストを作るのが趣味",
        "雪が降るといいな",
        "駅の近くの店のリストを表示して",
        "two hours",
        "さっきタイマーを5分かけたよ",
        "…",
    ],
)
def test_other_talk_is_left_alone(text):
    assert guess(text) is None


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("the pasta is in the pan whack on a timer for 9 minutes please", "set_timer"),
        ("it looks grey out, any rain on the way", "get_weather"),
        ("what's the climate here today", "get_weather"),
        ("will the temperature be above fifty tomorrow", "get_weather"),
        ("hey Bertie what's the time", "get_date_time"),
        ("could you remind me of the date", "get_date_time"),
        ("it's 9 am here, what time is it in Tokyo", "get_date_time"),
        ("speak as loud as you can", "set_volume"),
        ("I'd like it to be louder", "set_volume"),
        ("add milk to the shopping list if it isn't already on it", "change_list"),
        ("set one timer for 10 minutes", "set_timer"),
        ("start a timer and stop it after 10 minutes", "set_timer"),
        ("set a timer so I can take the pizza out in 12 minutes", "set_timer"),
    ],
)
async def test_a_request_in_roundabout_words_is_acted_on(text, tool):
    async with typed_robot(weather={"place": "Leeds"}) as robot:
        understood = await robot.mind.understand(robot.dialogue, robot.dialogue.typed(text))
    assert calls(understood.command) == [tool]


def test_a_missing_skills_request_does_not_fall_to_a_neighbour():
    assert guess(LOUDER).skill == "volume"
    assert guess(LOUDER, without="volume") is None


async def test_a_real_miss_is_one_short_sentence_of_no_skills():
    async with typed_robot() as robot:
        turn = await robot.hear("who wrote Moby Dick")
    assert (turn.route, turn.skill, turn.reply) == ("none", None, "Sorry, I can't help with that.")


@pytest.mark.parametrize(("answer", "left"), [("yes", 0), ("no", 1), ("what time is it", 1)])
@pytest.mark.parametrize(
    ("setting", "text", "question"),
    [
        ("set an alarm for 7 am", "ditch my alarm", "Did you mean to cancel my alarm?"),
        ("7時に起こして", "アラームは無効にして", "アラームを取り消す、ということですか？"),
    ],
)
async def test_a_guess_cancels_only_after_a_yes(setting, text, question, answer, left):
    async with typed_robot() as robot:
        await robot.hear(setting)
        turn = await robot.hear(text)
        assert (turn.route, turn.skill, turn.reply) == ("command", "timers", question)
        assert len(robot.schedule.read()) == 1
        await robot.hear(answer)
        assert len(robot.schedule.read()) == left


async def test_a_yes_to_a_guess_does_not_answer_the_tools_own_question():
    async with typed_robot(tools={"confirm": ["cancel_timers"]}) as robot:
        for text in ("set an alarm for 7 am", "ditch my alarm"):
            await robot.hear(text)
        assert (await robot.hear("yes")).reply.startswith("Shall I")
        assert len(robot.schedule.read()) == 1
        await robot.hear("yes")
        assert not robot.schedule.read()


async def test_a_yes_cancels_nothing_that_has_gone_meanwhile():
    clock = VirtualClock(NOW)
    async with typed_robot(clock=clock) as robot:
        for text in ("set an alarm for 7 am", "ditch my alarm"):
            await robot.hear(text)
        other = robot.desk_dialogue()
        await robot.mind.answer(other, other.typed("cancel the alarm"))
        assert (await robot.hear("yes")).reply == "You have no alarms."


@pytest.mark.parametrize(
    ("text", "route"),
    [(LOUDER, "command"), (f"{LOUDER} of the Sonos", "model"), ("ditch my alarm", "model")],
)
async def test_with_a_model_only_a_sure_and_fully_read_guess_is_taken(text, route):
    with ScriptedLLM(in_turn("Very well.")) as llm:
        async with typed_robot(llm) as robot:
            assert (await robot.hear(text)).route == route


async def test_no_guess_keeps_a_request_from_the_owners_tools(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())  # loading a folder adds to it
    Path("tools").mkdir()
    Path("tools/amp.py").write_text("from robot import tool\n@tool\ndef amplify() -> None: ...\n")
    with ScriptedLLM(in_turn([("amplify", {})], "Done.")) as llm:
        async with typed_robot(llm, tools={"folders": [str(Path("tools").resolve())]}) as robot:
            assert calls(await robot.hear(LOUDER)) == ["amplify"]


def test_a_request_after_a_story_is_not_mere_talk():
    assert guess("I slept badly so pump the volume down a notch").skill == "volume"
