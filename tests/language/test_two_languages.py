import pytest

from robot.language import language_of
from tests.support.desk import desk
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("remember that 田中 likes tea", "en"),
        ("add みりん to the shopping list", "en"),
        ("Wi-Fiのパスワードは？", "ja"),
        ("Hey Jarvis, 今何時", "ja"),
        ("ｽﾄｯﾌﾟ", "ja"),
        ("ｓｔｏｐ", "en"),
    ],
)
@pytest.mark.parametrize("otherwise", ["en", "ja"])
def test_a_request_is_in_the_language_of_most_of_its_words(text, language, otherwise):
    assert language_of(text, otherwise) == language


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_each_is_answered_in_their_own_language_from_the_same_timers(language):
    async with typed_robot(language=language) as robot:
        await robot.hear("タイマーをかけて")
        assert "5分" in (await robot.hear("5")).reply
        assert "minute" in (await robot.hear("how long is left")).reply


async def test_the_model_is_told_to_answer_in_the_language_of_the_request():
    with ScriptedLLM(in_turn("はい")) as llm:
        async with typed_robot(llm) as robot:
            await robot.hear("空はなぜ青いの")
    assert "Reply in Japanese" in llm.requests[0]["messages"][0]["content"]


async def test_a_reply_in_the_other_language_is_shown_and_not_spoken():
    async with desk() as at:
        assert "12時" in await at.type("今何時")
        await at.wait(2)
        english = await at.type("what time is it")
        await at.wait(2)
        assert at.synthesised[1:] == [english]  # after the warm-up
