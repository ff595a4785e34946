import pytest

from tests.skills.memory.helpers import desk_robot, say, store_file, texts

# The robot's language; then, in the other one: telling, correcting, asking, forgetting and a yes.
LIVES = [
    (
        "en",
        "門の暗証番号は1234だと覚えて",
        "門の暗証番号は5678に変わったって覚えて",
        "門の暗証番号は？",
        "門の暗証番号のことは忘れて",
        "はい",
    ),
    (
        "ja",
        "remember that the gate code is 1234",
        "the gate code changed to 5678",
        "what's the gate code",
        "forget about the gate codes",
        "yes",
    ),
]


@pytest.mark.parametrize(("language", "tell", "correct", "ask", "forget", "yes"), LIVES)
async def test_a_fact_in_the_other_language_is_corrected_found_and_forgotten(
    language, tell, correct, ask, forget, yes
):
    async with desk_robot(language=language) as robot:
        reply = (await say(robot, tell, correct, ask)).reply
        assert ("5678" in reply, "1234" in reply) == (True, False)
        await say(robot, forget, yes)
        assert not [text for text in texts(robot.store) if "1234" in text or "5678" in text]


@pytest.mark.parametrize(
    ("language", "asked", "refusal"),
    [
        (
            "en",
            "鍵は棚の上にあると覚えて",
            ("今は記憶を開けません。", "今は新しいことを覚えられません。"),
        ),
        ("ja", "what do you remember", ("I can't open my memory right now.",)),
    ],
)
async def test_a_refusal_is_in_the_askers_language(language, asked, refusal):
    store_file().mkdir(parents=True)
    async with desk_robot(language=language) as robot:
        assert any(map((await robot.hear(asked)).reply.__contains__, refusal))


def test_a_day_is_read_in_the_language_that_names_it(store):
    assert store.period("昨日", store.now()) == store.period("yesterday", store.now()) is not None
