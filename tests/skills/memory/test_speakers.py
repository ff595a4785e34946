"""Whose a fact is, and what counts as giving one's name."""

import pytest

from tests.skills.memory.helpers import NOW, desk_robot, say
from tests.support.clock import VirtualClock

A_DAY_S = 86_400


async def after_a_day(before, *lines):
    """The last reply, when the name given the day before has lapsed."""
    clock = VirtualClock(NOW)
    async with desk_robot(clock=clock) as robot:
        await say(robot, *before)
        clock.advance(A_DAY_S)
        return (await say(robot, *lines)).reply


SARAHS_KEYS = "I'm Sarah", "remember my keys are in the bowl"


async def test_with_no_speaker_known_the_answer_names_whose_it_is():
    reply = await after_a_day(SARAHS_KEYS, "where are my keys")
    assert reply == 'Sarah told me, "my keys are in the bowl".'


@pytest.mark.parametrize(
    ("named", "who"), [((), "You told me"), (("I'm Sarah",), "I was told")], ids=["no", "yes"]
)
async def test_someone_who_lives_alone_corrects_without_giving_a_name(named, who):
    correction = "actually my keys are on the hook"
    reply = await after_a_day(SARAHS_KEYS, correction, *named, "where are my keys")
    assert reply == f'{who}, "my keys are on the hook".'


async def test_what_may_be_a_strangers_fact_outdates_nothing_and_comes_first():
    told = "remember my keys are on the hook"
    assert await after_a_day(SARAHS_KEYS, told, "I'm Sarah", "where are my keys") == (
        'On July 6, I was told, "my keys are on the hook".'
        ' On July 5, you told me, "my keys are in the bowl".'
    )


async def test_among_several_people_a_nameless_correction_outdates_no_ones_fact():
    both = *SARAHS_KEYS, "I'm Tom", "remember my keys are in the car"
    reply = await after_a_day(both, "actually my keys are on the hook", "where are my keys")
    assert [place in reply for place in ("hook", "car", "bowl")] == [True] * 3


async def test_ones_own_thing_is_found_under_ones_name():
    reply = await after_a_day(SARAHS_KEYS, "I'm Tom", "where are Sarah's keys")
    assert reply == 'Sarah told me, "my keys are in the bowl".'


@pytest.mark.parametrize(
    ("language", "form", "names", "words"),
    [
        ("en", "I'm {}", "Priya Ahmed Eric", "Hungry Thirsty Diabetic Pregnant Brazilian Nervous"),
        ("en", "my name is {}", "Jared Sunny", ""),
        ("ja", "私は{}です", "ミカ ケン コウスケ アリス", "コーヒー カレー ビール ココア ピザ"),
        ("ja", "{}と呼んで", "モカ", ""),
    ],
)
async def test_a_name_is_an_introduction_and_a_common_word_is_not(language, form, names, words):
    async with desk_robot(language=language) as robot:
        said = f"{words} {names}".split()
        taken = [word for word in said if (await robot.hear(form.format(word))).calls]
    assert taken == names.split()
