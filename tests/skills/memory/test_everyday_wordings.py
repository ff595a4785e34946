import pytest

from tests.skills.memory.helpers import desk_robot, say

TOLD = {
    "en": [
        "can you remember for me that I lent the ladder to Mr Patel",
        "remember that Mia is allergic to sesame",
        "remember that the wifi password is maple77",
    ],
    "ja": ["さくらはそばアレルギーだと覚えて", "おじいちゃんの誕生日は6月12日だと覚えて"],
}
ANSWERS = {
    "en": {
        "who has the ladder": "Patel",
        "what's Mia allergic to again?": "sesame",
        "what's the Wi-Fi password, I forgot": "maple77",
        "I've forgotten, what's the wifi password?": "maple77",
        "what's the wifi password? I keep forgetting": "maple77",
    },
    "ja": {
        "さくらって何のアレルギーだっけ": "そば",
        "さくらは何のアレルギーがあるんだっけ": "そば",
        "おじいちゃんの誕生日いつやった？": "6月12日",
        "おじいちゃんの誕生日いつか知らない？": "6月12日",
        "忘れちゃったんだけど、おじいちゃんの誕生日いつだっけ": "6月12日",
        "財布どこにあるか知らない？": "財布",
    },
}


@pytest.mark.parametrize("language", TOLD)
async def test_a_question_is_understood_as_a_family_puts_it(language):
    async with desk_robot(language=language) as robot:
        await say(robot, *TOLD[language])
        replies = {asked: (await robot.hear(asked)).reply for asked in ANSWERS[language]}
    assert not {q: reply for q, reply in replies.items() if ANSWERS[language][q] not in reply}
