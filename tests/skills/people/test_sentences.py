"""The ways of asking. Made-up vectors serve, since nothing is heard or seen."""

from datetime import UTC, datetime

import numpy as np
import pytest

from robot.skills.people.store import People
from robot.skills.people.vectors import TRAITS
from tests.support.robot import typed_robot

REPLIES = {
    "en": {
        "I have to hear you": ["train my voice", "enrol me"],
        "ask me themselves": ["learn Zoe's voice"],
        "I know Bob's voice": ["who do you know", "do you know Bob's voice"],
        "I don't know Zed's voice": ["forget Zed's voice", "do you know Zed's voice"],
        "Shall I forget Bob's voice and face": ["remove Bob", "stop recognising Bob"],
        "Shall I forget the voice of Bob and 健太": ["delete all voices", "forget our voices"],
    },
    "ja": {
        "声を聞く必要": ["声の登録をしたい", "私を登録して"],
        "ご本人が": ["花子さんの声を覚えて"],
        "健太さんの声と顔を覚えて": ["誰が登録されてる", "健太の声知ってる？"],
        "花子さんの声は覚えていません": ["花子さんの声を消して"],
        "健太さんの声を完全に": ["健太さんの声の登録を削除して"],
        "Bobさんと健太さんの声を完全に": ["みんなの声を忘れて"],
    },
}


@pytest.fixture
async def robot():
    async with typed_robot(camera={"enabled": True}) as robot:
        for name in ("Bob", "健太"):
            for trait in TRAITS:
                robot.services[People].add(name, trait, [np.ones(trait.size)], datetime.now(UTC))
        yield robot


@pytest.mark.parametrize("language", REPLIES)
async def test_people_are_asked_about_in_many_ways(robot, language):
    for reply, sayings in REPLIES[language].items():
        for saying in sayings:
            assert reply in (await robot.hear(saying)).reply, saying


async def test_forgetting_every_voice_waits_for_a_yes_and_spares_the_faces(robot):
    for answer, left in [("no", {"voice", "face"}), ("yes", {"face"})]:
        await robot.hear("Forget everyone's voices")
        await robot.hear(answer)
        assert {sample.trait for sample in robot.services[People].samples()} == left
