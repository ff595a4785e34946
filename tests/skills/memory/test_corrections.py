"""A later fact may outdate an earlier one, but never erases it."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from robot.skills.memory.facts import keeping
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.transfer import porting
from tests.skills.memory.helpers import NOW, at, desk_robot, import_files, open_store, say, texts
from tests.support.llm import ScriptedLLM, in_turn


def language_of(text):
    return "en" if text.isascii() else "ja"


def telling(fact):
    return f"remember that {fact}" if fact.isascii() else f"{fact}と覚えて"


def exported(store):
    records = (record for record in porting.export(store) if record["kind"] == "fact")
    return [(record["text"], record.get("outdated", False)) for record in records]


def rows(table):
    return [[cell.strip() for cell in row.split("|")] for row in table.strip().splitlines()]


RESTATED = """
    the gate code is 1234 | the gate code changed to 5678 | what's the gate code
    the gate code is 1234 | the new gate code is 5678 | what's the gate code
    the gate code is 1234 | we changed the gate code to 5678 | what's the gate code
    the wifi password is bluefish42 | the Wi-Fi password is sunflower | what's the wifi password
    the passports are in the desk | I moved the passports to the safe | where's my passport
    Grandma is in room 12 | Grandma is in room 14 | where is Grandma
    the party is on Saturday | the party has been moved to Sunday | when is the party
    the dentist is on Friday at three | the dentist is on May 2nd at 4:30 | when is the dentist
    bin day is Thursday | bin day is now Friday | what day is bin day
    I parked on level three | I parked behind the bank | where did I park
    the key is in the box | the key is not in the box | where is the key
    門の暗証番号は1234だ | 門の暗証番号は5678になった | 門の暗証番号は？
    門の暗証番号は1234だ | 門の暗証番号を5678に変えた | 門の暗証番号は何番？
    パスポートは机の中にある | パスポートは金庫に移した | パスポートどこ？
    運動会は土曜日だ | 運動会は日曜日に延期になった | 運動会はいつ？
"""


@pytest.mark.parametrize(("old", "new", "asked"), rows(RESTATED))
async def test_a_restated_value_is_the_only_answer_and_the_old_one_is_kept(old, new, asked):
    async with desk_robot(language=language_of(old)) as robot:
        assert old in (await say(robot, telling(old), telling(new))).reply
        reply = (await robot.hear(asked)).reply
        assert (new in reply, old in reply) == (True, False)
        assert exported(robot.store) == [(old, True), (new, False)]


BOTH_HOLD = """
    Grandma is in room 12 | Grandma is on warfarin | where is Grandma
    the party is on Saturday | the party is at Ken's house | when is the party
    the party is at Ken's house | the party is on Saturday | where is the party
    the batteries are in the drawer | the batteries are on sale at Costco | where are the batteries
    the dentist is on Friday at three | the dentist is on Maple Street | when is the dentist
    the wifi password is bluefish42 | the wifi password is on the fridge | what's the wifi password
    my keys are in the bowl and my wallet is in my bag | my keys are on the hook | where's my wallet
    Ken is at the park | Ken is now in class 3B | where is Ken
    I work at Acme | I work on Saturdays | where do I work
    歯医者は金曜の3時だ | 歯医者は駅前だ | 歯医者はいつ？
    運動会は土曜日にある | 運動会は小学校にある | 運動会はいつ？
    おばあちゃんは12号室にいる | おばあちゃんはワーファリンを飲んでいる | おばあちゃんはどこ？
    燃えるゴミは月曜だ | 燃えないゴミは水曜だ | 燃えるゴミはいつ？
"""


@pytest.mark.parametrize(("answer", "other", "asked"), rows(BOTH_HOLD))
async def test_a_question_gets_the_fact_that_answers_it(answer, other, asked):
    async with desk_robot(language=language_of(answer)) as robot:
        reply = (await say(robot, telling(answer), telling(other), asked)).reply
        assert (answer in reply, other in reply) == (True, False)
        assert exported(robot.store) == [(answer, False), (other, False)]


ADD_UP = """
    Grandma is on warfarin | Grandma is in room 12
    Grandma is on warfarin | Grandma is now on aspirin
    Hana is on antibiotics until Friday | Hana is at Grandma's
    Grandma's pills are at 8 am | Grandma's pills are at 8 pm
    the batteries are in the drawer | the batteries are also in the garage
    the wifi password is bluefish42 | the wifi password is case sensitive
    the key is in the blue box | the key is not in the red box
    Hana's birthday is in May | Hana's birthday is on the 3rd
    ハナはピーナッツアレルギーだ | ハナは3年2組だ
    門の暗証番号は1234だ | 門の暗証番号は4桁だ
    電池は棚にある | 電池は物置にもある
"""


@pytest.mark.parametrize(("first", "second"), rows(ADD_UP))
def test_facts_that_may_both_hold_stay_current(first, second):
    with closing(open_store(language=language_of(first))) as store:
        for text in (first, second):
            assert keeping.remember(store, Item(ItemKind.FACT, NOW, text)) == []


NEAR_MISSES = """
    Tom's mother's birthday is May 2nd | when is Tom's birthday
    Tom's birthday party is on Friday | when is Tom's birthday
    the key to the shed is under the pot | where is the shed
    the dog food is in the garage | where's the dog
    the party is at Ken's house | when is the party
    Grandma is on warfarin | where is Grandma
    my old PIN is 1111 | what's my PIN
    燃えるゴミは月曜と木曜だ | 燃えないゴミはいつ？
    燃えないゴミは水曜だ | 燃えるゴミについて何を覚えてる？
    太郎の先生の誕生日は5月2日だ | 太郎の誕生日はいつ？
    車の鍵は玄関にある | 車はどこ？
"""


@pytest.mark.parametrize(("fact", "asked"), rows(NEAR_MISSES))
async def test_a_near_miss_is_no_answer(fact, asked):
    async with desk_robot(language=language_of(fact)) as robot:
        assert (await say(robot, telling(fact), asked)).calls == ()
        assert exported(robot.store) == [(fact, False)]


DATED = """
    the party is at Ken's house | the party is at the park | where is the party | June 25 | July 1
    piano is on Tuesday | piano is on Friday | when is piano | June 25 | July 1
    燃えるゴミは月曜日だ | 燃えるゴミは木曜日だ | 燃えるゴミはいつ？ | 6月25日 | 7月1日
    we swim on Friday | we swim on Monday | when do we swim | June 25 | July 1
    集合は駅前だ | 集合は小学校だ | 集合はどこ？ | 6月25日 | 7月1日
"""


@pytest.mark.parametrize(("old", "new", "asked", "old_day", "new_day"), rows(DATED))
async def test_in_doubt_both_are_said_with_their_dates(old, new, asked, old_day, new_day):
    async with desk_robot(language=language_of(old)) as robot:
        keeping.remember(robot.store, Item(ItemKind.FACT, at(6, 25), old))
        keeping.remember(robot.store, Item(ItemKind.FACT, at(7, 1), new))
        reply = (await robot.hear(asked)).reply
    assert reply.index(new_day) < reply.index(new) < reply.index(old_day) < reply.index(old)


@pytest.mark.parametrize(
    ("fact", "asked", "reply"),
    [
        (
            "the trip is tomorrow",
            "when is the trip",
            'On June 25, you told me, "the trip is tomorrow".',
        ),
        ("遠足は明日だ", "遠足はいつ？", "6月25日に、「遠足は明日だ」と聞いています。"),
        ("the trip is on July 9", "when is the trip", 'You told me, "the trip is on July 9".'),
    ],
)
async def test_a_relative_date_is_said_with_the_day_it_was_told(fact, asked, reply):
    async with desk_robot(language=language_of(fact)) as robot:
        robot.store.add([Item(ItemKind.FACT, at(6, 25), fact)])
        assert (await robot.hear(asked)).reply == reply


async def test_of_two_imported_values_the_newer_answers():
    async with desk_robot() as robot:
        robot.store.add(
            Item(ItemKind.FACT, at(6, day), f"the gate code is {day}") for day in (2, 1)
        )
        reply = (await robot.hear("what's the gate code")).reply
    assert reply == 'You told me, "the gate code is 2".'


CORRECTED = """
    the key is in the blue box | actually it's in the red box | the key is in the red box
    my keys are in the bowl | no, they're on the hook | my keys are on the hook
    the key is in the box | I moved the key to the garage | I moved the key to the garage
    the key is in the box | the key is in the shed now | the key is in the shed now
    the party is at Ken's | actually the party is at the park | the party is at the park
    合鍵は青い箱の中だ | 違う、赤い箱だった | 合鍵は赤い箱
    合鍵は青い箱の中だ | 合鍵は玄関に移したよ | 合鍵は玄関に移したよ
"""


@pytest.mark.parametrize(("old", "said", "new"), rows(CORRECTED))
async def test_a_correction_needs_no_remember(old, said, new):
    async with desk_robot(language=language_of(old)) as robot:
        await say(robot, telling(old), said)
        assert exported(robot.store) == [(old, True), (new, False)]


@pytest.mark.parametrize(
    "said", ["actually it's fine", "is the key in the shed now", "the key is in the shed now?"]
)
async def test_a_remark_or_a_question_corrects_nothing(said):
    async with desk_robot() as robot:
        await say(robot, "remember that the key is in the box", said)
        assert exported(robot.store) == [("the key is in the box", False)]


GOING_BACK = """
    the code is {} | what's the code | what was the code before | go back to the old code
    the code is {} | what's the code | what was the old code | undo
    暗証番号は{}だ | 暗証番号は？ | 前の暗証番号は？ | 暗証番号を元に戻して
"""


@pytest.mark.parametrize(("fact", "asked", "before", "go_back"), rows(GOING_BACK))
async def test_an_outdated_fact_can_be_heard_and_brought_back(fact, asked, before, go_back):
    async def codes_in_reply(*lines):
        reply = (await say(robot, *lines)).reply
        return [code for code in ("1234", "5678") if code in reply]

    async with desk_robot(language=language_of(fact)) as robot:
        await say(robot, telling(fact.format(1234)), telling(fact.format(5678)))
        assert await codes_in_reply(before) == ["1234"]
        assert await codes_in_reply(go_back, asked) == ["1234"]
        assert await codes_in_reply(before) == ["5678"]


async def test_undoing_withdraws_only_the_fact_just_stored_and_names_it():
    async with desk_robot() as robot:
        turn = await say(robot, telling("I like tea"), telling("I like jazz"), "undo")
        assert turn.reply == 'I\'ve taken back "I like jazz".'
        assert exported(robot.store) == [("I like tea", False), ("I like jazz", True)]


async def test_a_models_replaces_only_outdates_and_the_robot_says_so():
    correction = [("remember", {"fact": "Grandma is in room 12", "replaces": "Grandma"})]
    with ScriptedLLM(in_turn(correction, "Noted.")) as llm:
        async with desk_robot(llm) as robot:
            turn = await say(robot, telling("Grandma is on warfarin"), "They gave her a room")
            assert ("Grandma is on warfarin", True) in exported(robot.store)
    assert 'instead of "Grandma is on warfarin"' in turn.reply


def test_the_outdated_mark_survives_export_and_import_and_forgetting_reaches_it(store):
    for code in (1234, 5678):
        keeping.remember(store, Item(ItemKind.FACT, NOW, f"the gate code is {code}"))
    before = list(porting.export(store))
    Path("memory.jsonl").write_text("\n".join(map(json.dumps, before)))
    store.forget("gate code")
    assert texts(store) == []
    import_files(store, Path("memory.jsonl"))
    assert list(porting.export(store)) == before
    assert [item.text for item in store.search("gate code")] == ["the gate code is 5678"]


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        ("remember that my blood type is O-", "my blood type is O-"),
        ("Remember that my blood type is AB+.", "my blood type is AB+"),
        ("remember the password is Tulip42!", "the password is Tulip42!"),
        ("remember the password is tulip!?, please", "the password is tulip!?"),
        ("can you remember that the password is Tulip42?", "the password is Tulip42"),
        ("Remember that the keys are on the hook!", "the keys are on the hook"),
        ("remember that the freezer is at -18", "the freezer is at -18"),
        ("私の血液型はO-と覚えて", "私の血液型はO-"),
        ("パスワードはTulip42!って覚えて", "パスワードはTulip42!"),
        ("覚えて、パスワードはTulip42!", "パスワードはTulip42!"),
    ],
)
async def test_a_fact_keeps_its_characters(said, fact):
    async with desk_robot(language=language_of(said)) as robot:
        await robot.hear(said)
        assert exported(robot.store) == [(fact, False)]
