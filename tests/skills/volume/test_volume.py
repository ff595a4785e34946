import pytest

from tests.support.talk import talking

FROM_50 = {
    "en": {
        60: ["louder", "turn it up", "speak up", "I can't hear you", "mute | louder"],
        40: ["Quieter, please.", "volume down a bit", "that's too loud", "louder | the other way"],
        30: ["set the volume to 30%", "volume thirty", "change the volume | three"],
        70: ["louder | a bit more", "louder | again", "volume 2 | no, I said seven"],
        80: ["turn it up to eight", "turn it up by two | no, I said three"],
        55: ["louder | too much"],
        0: [
            "mute for the next hour",
            "turn the sound off",
            "volume zero",
            "mute | quieter",
            "mute | unmute | undo",
        ],
        50: [
            "what's the volume",
            "mute | unmute",
            "volume zero | unmute",
            "mute | mute | turn the sound back on",
            "mute | undo",
            "set the volume to 200",
            "mute for a year",
            "no, I said seven",
            "turn the TV down",
            "mute the TV",
            "don't mute",
        ],
    },
    "ja": {
        60: ["音量を上げて", "もっと大きく", "聞こえない", "聞こえないから、音を上げてくれる"],
        40: ["声を小さくして", "音が大きすぎる", "音量を上げて | 反対"],
        70: ["音量を上げて | もう少し", "音量を上げて | もう一回", "音量2 | 違う、7"],
        0: ["ミュートして", "音を消して", "1時間静かにして"],
        50: ["ミュート | ミュート解除", "テレビの音を下げて", "うるさい"],
    },
}


@pytest.mark.parametrize("language", FROM_50)
async def test_each_request_leaves_the_right_volume(language):
    wanted = {lines: percent for percent, each in FROM_50[language].items() for lines in each}
    left = {}
    async with talking(language) as robot:
        for lines in wanted:
            robot.volume.set(50)
            await robot.talk(lines)
            left[lines] = robot.volume.percent
    assert left == wanted


async def test_the_volume_and_a_mute_survive_a_restart():
    async with talking() as robot:
        await robot.talk("volume 25 | mute")
    async with talking() as robot:
        assert "I'm muted" in (await robot.talk("what's the volume")).reply
        assert (await robot.talk("unmute")).reply == "The volume is 25 percent."


async def test_quieter_never_silences_it():
    async with talking() as robot:
        turn = await robot.talk("volume 25 | quieter | quieter | quieter")
        assert (turn.reply, robot.volume.percent) == ("That's as quiet as I go.", 10)


async def test_a_mute_for_a_while_ends_by_itself():
    async with talking() as robot:
        assert "muted for 1 hour" in (await robot.talk("be quiet for an hour")).reply
        robot.clock.advance(3599)
        assert robot.volume.percent == 0
        robot.clock.advance(1)
        assert robot.volume.percent == 80
