"""A fact that has the words of a request, and is about something else."""

import pytest

from tests.skills.memory.helpers import desk_robot, say


@pytest.mark.parametrize(
    ("fact", "asked", "is_meant"),
    [
        ("Bob lent the drill to Jim", "who did Jim lend the drill to", False),
        ("Bob lent the drill to Jim", "who lent the drill to Bob", False),
        ("Bob lent the drill to Jim", "what did Jim lend to Bob", False),
        ("Bob lent the drill to Jim", "who did Bob lend the drill to", True),
        ("Bob lent the drill to Jim", "who lent Jim the drill", True),
        ("Bob owes Jim ten pounds", "who does Jim owe", False),
        ("Bob owes Jim ten pounds", "who does Bob owe", True),
        ("ボブはジムにドリルを貸した", "ジムは誰にドリルを貸した？", False),
        ("ジムにボブがドリルを貸した", "ジムは誰にドリルを貸した？", False),
        ("ジムにボブがドリルを貸した", "誰がボブにドリルを貸した？", False),
        ("ボブはジムにドリルを貸した", "ボブは誰にドリルを貸した？", True),
        ("ボブはジムにドリルを貸した", "誰がジムにドリルを貸した？", True),
        ("自転車の鍵は玄関にある", "車のことは忘れて", False),
        ("自転車の鍵は玄関にある", "車について何を覚えてる？", False),
        ("自転車の鍵は玄関にある", "車の鍵はどこ？", False),
        ("祖母の誕生日は5月3日だ", "母のことは忘れて", False),
        ("祖母の誕生日は5月3日だ", "母について何を覚えてる？", False),
        ("兄は東京都に住んでいる", "京都のことは忘れて", False),
        ("兄は東京都に住んでいる", "誰が京都に住んでいる？", False),
        ("兄は東京都に住んでいる", "東京のことは忘れて", True),
        ("夏の京都旅行は三泊だ", "京都のことは忘れて", True),
        ("夏の京都旅行は三泊だ", "旅行のことは忘れて", True),
        ("父は毎朝散歩に行く人だ", "散歩のことは忘れて", True),
        ("父は毎朝犬と歩いている", "犬のことは忘れて", True),
    ],
)
async def test_a_fact_is_offered_only_for_what_it_says(fact, asked, is_meant):
    async with desk_robot(language="en" if fact.isascii() else "ja") as robot:
        telling = f"remember that {fact}" if fact.isascii() else f"{fact}と覚えて"
        assert (fact in (await say(robot, telling, asked)).reply) == is_meant
