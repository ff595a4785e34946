"""What is known "about me", being taken for someone else, and facts told with no "remember"."""

import pytest

from tests.skills.memory.helpers import desk_robot, say
from tests.skills.memory.test_speakers import after_a_day
from tests.support.desk import desk
from tests.support.people import JOHN, clip, enrol
from tests.support.people import say as speak

TOLD = (
    "I'm Bob",
    "remember my keys are in the car",
    "remember that Anna is allergic to nuts",
    "remember that my present for Anna is in the shed",
    "I'm Anna",
    "remember my keys are in the bowl",
)


@pytest.mark.parametrize(
    "question",
    [
        "what do you know about me",
        "what do you remember about me?",
        "tell me everything you know about me",
        "私について何を知ってる？",
        "私について知っていることを教えて",
        "僕のこと何か覚えてる？",
    ],
)
async def test_what_is_known_about_me_leaves_out_other_peoples_facts(question):
    async with desk_robot() as robot:
        reply = (await say(robot, *TOLD, question)).reply
    assert [word for word in ("car", "nuts", "shed", "bowl") if word in reply] == ["nuts", "bowl"]


async def test_about_me_asks_who_is_speaking_when_no_name_is_known():
    assert await after_a_day(TOLD, "what do you know about me") == "Who's speaking?"
    reply = await after_a_day(TOLD, "what do you know about me", "Bob")
    assert "car" in reply
    assert "bowl" not in reply


@pytest.mark.parametrize(
    "denial",
    [
        "That's not me",
        "No, I'm not Mika",
        "you've got the wrong person",
        "my name isn't Mika",
        "違う人です",
        "ミカじゃないよ",
        "私はミカではありません",
        "人違いです",
        "それは私じゃない",
    ],
)
async def test_a_denied_name_is_dropped_and_the_right_one_asked_for(denial):
    async with desk_robot() as robot:
        turn = await say(robot, "I'm Mika", denial)
        assert turn.reply in ("Sorry. Who's speaking?", "失礼しました。どなたですか？")
        assert turn.speaker is None
        assert (await say(robot, "Bob")).speaker == "Bob"


@pytest.mark.parametrize(
    ("words", "speaker"),
    [
        ("I'm not Mika, I'm Bob", "Bob"),
        ("I'm Bob, not Mika", "Bob"),
        ("ミカじゃなくてケンです", "ケン"),
        ("I'm not hungry", "Mika"),
        ("I'm not Bob", "Mika"),
        ("元気じゃない", "Mika"),
    ],
)
async def test_a_denial_may_give_the_right_name_and_other_nots_drop_none(words, speaker):
    async with desk_robot() as robot:
        assert (await say(robot, "I'm Mika", words)).speaker == speaker


async def test_a_voice_is_not_taken_again_for_the_name_that_it_denied():
    async with desk(loudspeaker=False) as home:
        enrol(home.robot.services, "John", JOHN)
        lines = "Who am I?", "That's not me", "What time is it?", "I'm John"
        speakers = [(await speak(home, line, clip(JOHN))).speaker for line in lines]
    assert speakers == ["John", None, None, "John"]


@pytest.mark.parametrize(
    ("told", "yes", "question", "place"),
    [
        ("My glasses are on the shelf.", "yes", "where are my glasses", "shelf"),
        ("My glasses are on the piano", "yes", "where are my glasses", "piano"),
        ("the spare key is under the mat", "yes please", "where's the spare key", "mat"),
        ("Tom's passport is in the drawer", "yes", "where is Tom's passport", "drawer"),
        ("私のメガネは棚の上にあるよ", "うん", "私のメガネはどこ？", "棚の上"),
        ("鍵は引き出しの中です", "はい", "鍵はどこ？", "引き出し"),
    ],
)
async def test_a_bare_telling_is_kept_after_a_yes(told, yes, question, place):
    async with desk_robot() as robot:
        offer = await say(robot, told)
        assert offer.reply in ("Shall I remember that?", "覚えておきましょうか？")
        assert not offer.calls
        assert place in (await say(robot, yes, question)).reply


@pytest.mark.parametrize(
    "talk",
    [
        "my glasses are dirty",
        "my keys are not in the drawer",
        "my keys are in the drawer?",
        "the game is on tonight",
        "my head is in the clouds",
        "今日はいい天気です",
        "鍵は棚にあるかな",
    ],
)
async def test_other_talk_is_not_taken_for_a_fact(talk):
    async with desk_robot() as robot:
        assert not (await say(robot, talk, "yes")).calls
