from tests.support.talk import talking

PERCENT = {
    "volume five": 50,
    "volume ten": 100,
    "volume eleven": 11,
    "volume 5 percent": 5,
    "set the volume to 7 out of 10": 70,
    "minimum volume": 10,
    "音量5にして": 50,
    "音量を5パーセントにして": 5,
}


async def test_a_bare_volume_up_to_ten_is_out_of_ten():
    left = {}
    async with talking("en") as robot:
        for line in PERCENT:
            await robot.talk(line)
            left[line] = robot.volume.percent
    assert left == PERCENT
