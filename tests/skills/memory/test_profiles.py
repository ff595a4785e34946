import json
from pathlib import Path

import pytest

from robot.skills.memory.storage.items import ItemKind
from robot.skills.memory.text import names
from tests.skills.memory.helpers import desk_robot, import_files, recalled
from tests.support.llm import ScriptedLLM, in_turn

BIRTHDAYS = {"Alice": "1990-05-12", "Bob": "1985-09-28", "Charlie": "1995-03-21"}
ADDS = [("add_profile", {"name": name, "birthday": day}) for name, day in BIRTHDAYS.items()]


def import_profiles(store):
    path = Path("profiles.json")
    path.write_text(json.dumps({name: {"birthday": day} for name, day in BIRTHDAYS.items()}))
    import_files(store, path)


@pytest.mark.parametrize("rounds", [[ADDS], [[add] for add in ADDS]], ids=["parallel", "chained"])
async def test_three_profiles_are_added_in_one_turn_and_outlast_a_restart(rounds):
    with ScriptedLLM(in_turn(*rounds, "登録しました。")) as llm:
        async with desk_robot(llm, language="ja") as robot:
            turn = await robot.hear("3人分のプロフィールを生成して登録して")
    assert [call.result for call in turn.calls] == [arguments for _, arguments in ADDS]
    async with desk_robot(language="ja") as robot:
        assert "1990年5月12日" in (await robot.hear("Aliceの誕生日を教えて")).reply


async def test_a_name_that_exists_is_refused_and_a_birthday_is_any_readable_date():
    adds = [("add_profile", {"name": name, "birthday": "5月12日"}) for name in ("アリス", "Dave")]
    with ScriptedLLM(in_turn(adds, "はい。")) as llm:
        async with desk_robot(llm, language="ja") as robot:
            import_profiles(robot.store)
            refused, _ = (await robot.hear("登録して")).calls
            stored = {
                profile.speaker: profile.text for profile in robot.store.all(ItemKind.PROFILE)
            }
    assert "Aliceさんのプロフィールはすでに" in refused.result["error"]
    assert stored == BIRTHDAYS | {"Dave": "5月12日"}


async def test_an_unknown_name_goes_to_the_model_which_learns_that_there_is_no_profile():
    with ScriptedLLM(in_turn([("get_profile", {"name": "Dave"})], "ありません。")) as llm:
        async with desk_robot(llm, language="ja") as robot:
            import_profiles(robot.store)
            turn = await robot.hear("Daveの誕生日を教えて")
    assert turn.route == "model"
    assert turn.calls[0].result == {"error": "Daveさんのプロフィールは登録されていません。"}


async def test_an_age_gap_takes_two_look_ups_though_both_birthdays_were_recalled():
    look_ups = [[("get_profile", {"name": name})] for name in ("Bob", "Charlie")]
    with ScriptedLLM(in_turn(*look_ups, "9歳差です。")) as llm:
        async with desk_robot(llm, language="ja") as robot:
            import_profiles(robot.store)
            turn = await robot.hear("BobとCharlieの年齢差を教えて")
    assert [call.result["birthday"] for call in turn.calls] == ["1985-09-28", "1995-03-21"]
    assert turn.reply == "9歳差です。"
    assert [day in recalled(llm.requests[0]) for day in BIRTHDAYS.values()] == [False, True, True]


async def test_small_talk_gets_an_answer_and_no_tool(llm):
    async with desk_robot(llm, language="ja") as robot:
        import_profiles(robot.store)
        turn = await robot.hear("おふとんはふかふかですか？")
    assert (turn.route, turn.calls, turn.reply) == ("model", (), "I see.")


@pytest.mark.parametrize(
    ("language", "asked", "answer"),
    [
        ("en", "When is alice's birthday?", "Alice's birthday is May 12, 1990."),
        ("en", "when was BOB born", "Bob's birthday is September 28, 1985."),
        ("ja", "アリスの誕生日は？", "Aliceさんの誕生日は1990年5月12日です。"),
        ("ja", "チャーリー さん の 誕生 日 は いつ", "Charlieさんの誕生日は1995年3月21日です。"),
    ],
)
async def test_a_birthday_needs_no_model(language, asked, answer):
    async with desk_robot(language=language) as robot:
        import_profiles(robot.store)
        assert (await robot.hear(asked)).reply == answer


ONE_NAME = """
    Alice:アリス Alice:ありす Alice:ＡＬＩＣＥ Bob:ボブ Dave:デイブ Dave:デイヴ Mika:ミカさん
    Michael:マイケル John:ジョン Emily:エミリー Sarah:サラ Peter:ピーター Kenji:ケンジ José:jose
    Charlie:チャーリー Mark:マーク George:ジョージ Tom:トム Lisa:リサ Chris:クリス Sakura:さくら
"""
TWO_NAMES = """
    Alice:アリサ Alice:Alicia Mika:ミキ Mika:ミク Bob:ボビー Ken:ケンジ Yuki:ユカ Tom:トミー
"""


@pytest.mark.parametrize("pair", ONE_NAME.split())
def test_two_spellings_are_one_name(pair):
    assert names.same(*pair.split(":"))


@pytest.mark.parametrize("pair", TWO_NAMES.split())
def test_near_names_stay_apart(pair):
    assert not names.same(*pair.split(":"))
