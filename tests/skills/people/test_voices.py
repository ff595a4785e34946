import json
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from benchmarks.kitchen.clips import in_kitchen
from robot.core.voices import Voices
from robot.skills.people.store import People
from robot.skills.people.voices.known import KnownVoices
from tests.support.desk import desk
from tests.support.llm import ScriptedLLM
from tests.support.people import CALL, JOHN, LINDA, SENTENCES, clip, enrol, say
from tests.support.speech import RATE


@pytest.fixture
async def home():
    async with desk(loudspeaker=False) as at:
        enrol(at.robot.services, "John", JOHN)
        yield at


async def teach(at, name, voice):
    await say(at, "Learn my voice", clip(voice, CALL))
    await say(at, name, clip(voice), wake=False)
    return [await say(at, text, clip(voice, text), wake=False) for text in SENTENCES][-1]


def change(at, statement):
    with closing(sqlite3.connect(at.robot.services[People].file.path)) as db, db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("language", "request_", "name", "learned"),
    [
        ("en", "Learn my voice.", "My name is Mika.", "Thank you, Mika. I know your voice now."),
        ("ja", "声を覚えて", "ミカです", "ミカさん、ありがとうございます。声を覚えました。"),
    ],
)
async def test_a_voice_is_learned_from_three_sentences(language, request_, name, learned):
    async with desk(loudspeaker=False, language=language) as at:
        await say(at, request_, clip(LINDA))
        turn = await say(at, name, clip(LINDA), wake=False)
        for sentence in SENTENCES:
            assert not at.robot.services[People].names()
            asked = turn.reply.rpartition(": ")[2].removesuffix("。").rpartition("。")[2]
            turn = await say(at, asked, clip(LINDA, sentence), wake=False)
        assert turn.reply == learned
        at.clock.advance(3600)
        assert (await say(at, "What time is it?", clip(LINDA))).speaker in ("Mika", "ミカ")
        assert (await say(at, "What time is it?", clip(JOHN))).speaker is None


async def test_a_short_sentence_is_asked_for_again_and_giving_up_keeps_nothing(home):
    await say(home, "I'm Mika, learn my voice", clip(LINDA))
    turn = await say(home, "The yellow", clip(LINDA)[: RATE // 2], wake=False)
    assert turn.reply.startswith("That was too short.")
    assert (await say(home, "Cancel", clip(LINDA), wake=False)).reply == "All right, I'll leave it."
    assert home.robot.services[People].names() == ["John"]


@pytest.mark.parametrize(
    ("language", "request_", "name", "again", "refusal", "left"),
    [
        ("en", "Learn my voice", "Mika", "Say that again", "I don't want to", "I'll leave it"),
        ("ja", "声を覚えて", "ミカちゃんです", "もう一回言って", "やっぱりいい", "やめておきます"),
    ],
)
async def test_a_sentence_is_repeated_and_a_refusal_is_no_name(
    language, request_, name, again, refusal, left
):
    async with desk(loudspeaker=False, language=language) as at:
        await say(at, request_, clip(LINDA))
        assert left in (await say(at, refusal, clip(LINDA), wake=False)).reply
        await say(at, request_, clip(LINDA))
        first = (await say(at, name, clip(LINDA), wake=False)).reply
        assert "ちゃん" not in first
        assert (await say(at, again, clip(LINDA), wake=False)).reply == first
        assert left in (await say(at, refusal, clip(LINDA), wake=False)).reply


async def test_a_lesson_in_two_voices_keeps_nothing(home):
    await say(home, "I'm Mika, learn my voice", clip(LINDA))
    for voice, text in [(LINDA, SENTENCES[0]), (JOHN, CALL), (LINDA, SENTENCES[1])]:
        turn = await say(home, SENTENCES[0], clip(voice, text), wake=False)
    assert "more than one voice" in turn.reply
    assert home.robot.services[People].names() == ["John"]


async def test_a_voice_enrolled_close_is_known_across_a_noisy_room(home):
    chance = np.random.default_rng(1)
    far = in_kitchen(clip(JOHN), chance.normal(size=10 * RATE), chance)
    assert (await say(home, "What time is it?", far)).speaker == "John"


async def test_nobody_takes_over_anothers_name(home):
    assert "isn't the voice I know as John" in (await teach(home, "John", LINDA)).reply
    assert (await say(home, "What time is it?", clip(LINDA))).speaker is None


async def test_learning_can_be_undone(home):
    await teach(home, "Mika", LINDA)
    await say(home, "Undo", clip(LINDA))
    assert home.robot.services[People].names() == ["John"]


async def test_with_nobody_enrolled_nothing_is_loaded_or_written():
    async with desk(loudspeaker=False) as at:
        at.robot.services[KnownVoices].warm()
        await say(at, "What time is it?", clip(JOHN))
        assert await say(at, "Look left", clip(LINDA), wake=False)
        assert "aloud" in await at.type("Learn my voice")
        assert at.robot.services[Voices].listen(clip(JOHN))().vector is None
        assert not at.robot.services[People].file.path.exists()


async def test_an_outsider_is_ignored_unless_brief_or_calling_the_robot(home):
    await say(home, "What time is it?", clip(JOHN))
    assert await say(home, "Look left", clip(LINDA, SENTENCES[0]), wake=False) is None
    assert (await say(home, "Look left", clip(JOHN, SENTENCES[0]), wake=False)).speaker == "John"
    assert await say(home, "Look up", clip(LINDA)[: RATE // 2], wake=False)
    assert (await say(home, "Look right", clip(LINDA))).speaker is None
    assert await say(home, "Look down", clip(LINDA, SENTENCES[0]), wake=False)


async def test_a_given_name_holds_until_another_known_voice_speaks(home):
    enrol(home.robot.services, "Linda", LINDA)
    await say(home, "My name is Bob", clip(JOHN))
    assert (await say(home, "Who am I?", clip(JOHN))).speaker == "Bob"
    assert "Linda" in (await say(home, "Who am I?", clip(LINDA))).reply


async def test_after_a_restart_a_guest_is_not_the_last_one_who_spoke():
    async with desk(loudspeaker=False) as at:
        enrol(at.robot.services, "John", JOHN)
        await say(at, "Remember that my keys are in the bowl", clip(JOHN))
    async with desk(loudspeaker=False) as at:
        assert (await say(at, "What time is it?", clip(LINDA))).speaker is None


async def test_the_model_is_told_the_name_and_nothing_of_the_voice():
    with ScriptedLLM(lambda request: "Because of the air.") as llm:
        async with desk(llm, loudspeaker=False) as at:
            await teach(at, "John", JOHN)
            await say(at, "Why is the sky blue?", clip(JOHN))
    sent = json.dumps(llm.requests[-1]["messages"])
    assert "Speaking: John." in sent
    assert "0.0" not in sent


@pytest.mark.parametrize(
    "damage",
    ["model = 'a later one'", "vector = zeroblob(1024)", "vector = x'00'", "name = 'Joan'"],
)
async def test_a_damaged_or_foreign_vector_names_nobody(home, damage):
    change(home, f"UPDATE vectors SET {damage}")
    assert (await say(home, "What time is it?", clip(JOHN))).speaker is None
    assert "voice again" in await home.type("Whose voices do you know?")


@pytest.mark.parametrize(
    ("request_", "named"),
    [
        ("Forget my voice", "John's voice"),
        ("Delete John's voice and face", "John's voice"),
        ("Forget me", "how to recognise John"),
        ("Forget John", "how to recognise John"),
        ("Forget everything", "how to recognise John"),
    ],
)
async def test_forgetting_asks_and_leaves_no_byte_of_the_voice(home, request_, named):
    people = home.robot.services[People]
    raw = people.samples()[0].vector.tobytes()
    assert named in (await say(home, request_, clip(JOHN))).reply
    assert people.names() == ["John"]
    await say(home, "Yes", clip(JOHN), wake=False)
    assert (await say(home, "What time is it?", clip(JOHN))).speaker is None
    assert not any(raw in file.read_bytes() for file in people.file.path.parent.glob("people*"))


async def test_an_unknown_voice_is_asked_its_name_when_my_matters(home):
    async def guest(text, **how):
        return (await say(home, text, clip(LINDA), **how)).reply

    await say(home, "Remember that my glasses are on the piano", clip(JOHN))
    assert await guest("Remember that the spare key is in the shed") != "Who's speaking?"
    assert await guest("Remember that my glasses are in the car") == "Who's speaking?"
    await guest("It's Mika", wake=False)
    assert "car" not in (await say(home, "Where are my glasses?", clip(JOHN))).reply
    assert await guest("Where are my glasses?") == "Who's speaking?"
    reply = await guest("Mika", wake=False)
    assert "car" in reply and "piano" not in reply


async def test_a_reminder_rings_with_its_owners_name_even_after_a_snooze(home):
    await say(home, "Remind me in one minute to feed the cat", clip(JOHN))
    for _ in range(2):
        home.clock.advance(home.robot.schedule.read()[0].left_s)
        await home.wait(1)
        await say(home, "Snooze", clip(LINDA))
    assert home.announced == ["John, here's your reminder: feed the cat."] * 2
