"""Questions that do not repeat the fact, and those that follow on from the one before."""

import pytest

from tests.skills.memory.helpers import desk_robot, say, texts
from tests.skills.memory.test_corrections import language_of, rows, telling

# A fact; the questions that it answers; those that it does not.
FACTS = """
    Hana is allergic to peanuts | what is Hana allergic to/can Hana eat peanuts/who is allergic to peanuts/what are Hana's allergies | what is Ken allergic to/what is Hana afraid of
    Tom's mother likes roses | what does Tom's mum like/who likes roses | what does Tom like/who likes Tom
    Ken doesn't like carrots | does Ken like carrots | what does Ken like/who likes carrots
    I lent the drill to Dave | who has the drill/where is the drill/who did I lend the drill to | who has the ladder/where is Dave
    Dave has the ladder | who's got the ladder/where's the ladder | where is Dave
    the passports are in the desk | have you seen the passports/I can't find my passport | have you seen the desk
    the wifi password is bluefish42 | what's the Wi-Fi password/what's the password for the internet/ワイファイのパスワードは？ | what's my bank password
    the torch is under the sink | where is the flashlight | where is the torch battery
    the phone is on the charger | where's my cell phone | where is the phone charger
    Ken is in class 3B | what class is Ken in | what class is Hana in
    Hana's shoe size is 20 | what size shoes does Hana wear | what size hat does Hana wear
    Tom is at a birthday party on Friday | when is Tom at the party | when is Tom's birthday
    Ken plays football at the park on Tuesdays | where does Ken play football/when does Ken play football | when does Ken play tennis
    bin day is Thursday | when do the bins go out | when does the bus leave
    I parked on level three | where's the car/where did I park | where are the car keys
    the plumber's number is 555 0123 | what's the plumber's phone number | what's my phone number
    the school phone number is 555 0199 | what's the school phone number | what's my phone number
    車の鍵は玄関にある | かぎどこ？/くるまのカギ知らない？/where are the car keys | 家の鍵はどこ？/車はどこ？
    はんこはタンスの中にある | 印鑑どこ？/ハンコが見つからない | タンスはどこ？
    Wi-Fiのパスワードはbluefish42だ | ワイファイのパスワード教えて/wifiのパスワードなんだっけ | 銀行のパスワードは？
    ハナはピーナッツアレルギーだ | ハナのアレルギーは何？/ハナは何のアレルギー？/誰がピーナッツアレルギー？ | ケンのアレルギーは何？
    ケンは電車が好きだ | ケンは何が好き？/電車が好きなのは誰？ | ケンは何が嫌い？
    ドリルは田中さんに貸した | ドリルは誰に貸したっけ/誰がドリルを持ってる？ | はしごは誰に貸したっけ
    燃えるゴミは月曜だ | 燃えるごみの日はいつ？ | 燃えないゴミの日はいつ？
"""  # noqa: E501


@pytest.mark.parametrize(("fact", "answered", "near_misses"), rows(FACTS))
async def test_other_words_find_a_fact_and_a_near_miss_does_not(fact, answered, near_misses):
    wanted = dict.fromkeys(answered.split("/"), True) | dict.fromkeys(near_misses.split("/"), False)
    async with desk_robot(language=language_of(fact)) as robot:
        await robot.hear(telling(fact))
        assert {asked: fact in (await robot.hear(asked)).reply for asked in wanted} == wanted


MISSES = {
    "where are my keys": "You haven't told me where your keys are.",
    "what's the wifi password": "You haven't told me what the wifi password is.",
    "when is Tom's birthday": "You haven't told me when Tom's birthday is.",
    "where did I put the stapler": "You haven't told me where the stapler is.",
    "私の財布はどこ？": "財布の場所は、まだ聞いていません。",
}
GENERAL = (
    "where is Paris|what is love|what is a password|where is the Eiffel Tower|who is the president"
    "|when is Abraham Lincoln's birthday|where is the nearest car|I lost my temper"
    "|パリはどこ？|愛って何？|富士山はどこにある？|夏目漱石の誕生日はいつ？"
)


async def test_a_miss_names_what_was_not_told_and_a_general_question_is_left_alone():
    async with desk_robot() as robot:
        assert {asked: (await robot.hear(asked)).reply for asked in MISSES} == MISSES
        assert [q for q in GENERAL.split("|") if (await robot.hear(q)).skill == "memory"] == []


async def test_a_model_gets_the_question_that_no_fact_answers(llm):
    async with desk_robot(llm) as robot:
        assert (await robot.hear("where are my keys")).reply == "I see."


KNOWN = """
    the keys are in the bowl|the passports are in the safe|Ken's bag is in the hall
    |Tom's bag is in the car|Hana is allergic to peanuts|Ken is allergic to eggs
    |the party is on Saturday|the party is at the park
    |財布は棚の上にある|傘は玄関にある|ケンの帽子は車にある|ハナの帽子は寝室にある
"""
FOLLOW_UPS = """
    where are the keys/and the passports? | in the safe
    where are the keys/no, the passports | in the safe
    where is my wristwatch/what about the keys | in the bowl
    where are the keys/and my laptop | You haven't told me where your laptop is
    where is Ken's bag/what about Tom's | in the car
    what is Hana allergic to/and Ken? | eggs
    when is the party/and where is it | at the park
    where is my umbrella stand/it's in the porch/where is my umbrella stand | in the porch
    財布はどこ？/じゃあ傘は？ | 玄関
    ケンの帽子はどこ？/ハナのは？ | 寝室
"""


async def test_a_follow_up_asks_the_same_of_something_else():
    async with desk_robot() as robot:
        await say(robot, *(telling(fact.strip()) for fact in KNOWN.split("|")))
        for lines, wanted in rows(FOLLOW_UPS):
            assert wanted in (await say(robot, *lines.split("/"))).reply, lines
        assert (await say(robot, "look left", "and the passports?")).skill != "memory"


AMENDED = """
    the key is in the blue box | no, the red box | the key is in the red box
    the key is in the blue box | sorry, under the mat | the key is under the mat
    the dentist is on Friday at three | no, Saturday | the dentist is on Saturday at three
    the dentist is on Friday at three | make that four | the dentist is on Friday at four
    the gate code is 1234 | no, I said 1243 | the gate code is 1243
    the key is in the blue box | no, thank you | the key is in the blue box
    合鍵は青い箱にある | 違う、赤い箱 | 合鍵は赤い箱にある
    門の暗証番号は1234だ | いや、1243 | 門の暗証番号は1243だ
"""


@pytest.mark.parametrize(("told", "correction", "holding"), rows(AMENDED))
async def test_one_part_of_a_fact_is_corrected_and_the_old_one_is_kept(told, correction, holding):
    async with desk_robot(language=language_of(told)) as robot:
        reply = (await say(robot, telling(told), correction, "what do you remember")).reply
        assert reply == f'You told me, "{holding}".'
        assert told in texts(robot.store)


FORGOTTEN = """
    the wifi password is bluefish42 | the wife is away | forget about the Wi-Fi | yes
    the Wi-Fi password is bluefish42 | the bank password is x1 | forget about the wifi | yes
    鍵は棚の上にある | できるかぎり歩く日は月曜だ | 鍵のことは忘れて | はい
    鍵は棚の上にある | 傘は玄関にある | かぎのことは忘れて | はい
"""


@pytest.mark.parametrize(("goes", "stays", "forget", "yes"), rows(FORGOTTEN))
async def test_forgetting_knows_the_other_spellings(goes, stays, forget, yes):
    async with desk_robot(language=language_of(goes)) as robot:
        await say(robot, telling(goes), telling(stays), forget, yes)
        assert [fact for fact in (goes, stays) if fact in texts(robot.store)] == [stays]
