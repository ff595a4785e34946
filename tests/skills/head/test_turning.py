import time
from contextlib import closing

import pytest

from hardware.sim.boards import SimulatedPca9685
from robot.body import Body
from robot.core.clocks import SystemClock
from robot.core.events import Events
from robot.core.services import Asker, Pose
from robot.core.settings import Settings
from robot.language import Locale
from robot.skills.head.tools import turn_pan_tilt
from tests.support.i2c import plug_in
from tests.support.talk import NOW, replies_to, talking

# The pan and tilt that each conversation leaves, from straight ahead.
POSES = {
    "en": {
        (90, 0): [
            "LOOK LEFT!",
            "could you, um, turn left please",
            "lock to the left.",
            "Luke left",
            "turn around",
            "look over there | left",
            "look right | the other way",
        ],
        (-90, 0): ["Hey Jarvis, look right", "Look, write.", "look left then right"],
        (90, -90): ["look up and to the left", "look top left", "look left | now up"],
        (0, 10): ["look down a little", "look up a little | no, down"],
        (-30, 0): [
            "turn right thirty degrees",
            "look 30° right",
            "turn right 30",
            "turn left 30 | the other way",
            "turn right 13 | no, I said thirty",
            "turn right 15 | again",
            "look right 60 degrees | look left a little | further",
            "turn right 30 | louder | a bit more",
        ],
        (-60, 0): ["look right 30 degrees | a bit more | further"],
        (20, 0): ["look further left"],
        (45, 0): ["look left to 45 degrees"],
        (80, 0): ["look left | too far, go back a bit"],
        (0, 0): [
            "look left | back to centre",
            "look up | look straight ahead",
            "the other way",
            "no, left",
            "turn left at the lights",
        ],
    },
    "ja": {
        (-90, 0): [
            "右 を 向い て",
            "みぎをむいて",
            "ねえジャービス、えっと、右を向いてくれませんか？",
            "右向いてー",
            "ﾐｷﾞを向いて",
            "Hey Jarvis、右を向いて",
            "ジャーヴィス、右を向いて",
            "左を向いて | 反対",
        ],
        (90, -90): ["左上を見て"],
        (0, 10): ["少しだけ下を向いてください", "少し上を向いて | 違う、下"],
        (-30, 0): [
            "右に三十度回して",
            "３０度右を向いて",
            "右にさんじゅうど",
            "右に15度 | もう一回",
        ],
        (20, 0): ["もっと左"],
        (80, 0): ["左を向いて | 行き過ぎ、ちょっと戻して"],
        (0, 0): ["左を向いて | 元に戻って", "左を向いて | まっすぐ前見て", "反対"],
    },
}


@pytest.mark.parametrize("language", POSES)
async def test_each_request_leaves_the_right_pose(language):
    wanted = {lines: Pose(*pose) for pose, each in POSES[language].items() for lines in each}
    left = {}
    async with talking(language) as robot:
        for lines in wanted:
            robot.body.head.look(0, 0)
            left[lines] = (await robot.talk(lines)).head
    assert left == wanted


async def test_it_asks_which_way_when_it_cannot_tell():
    unclear = ["look straight ahead | further", "centre | the other way", "turn your head"]
    assert set((await replies_to(unclear)).values()) == {"Which way?"}


def test_real_servos_say_why_they_stop_short(monkeypatch):
    plug_in(monkeypatch, SimulatedPca9685(0x40, time.monotonic))
    settings = Settings(servos={"pan": {"max_deg": 60}})
    with closing(Body(settings, SystemClock(), Events(), simulated=False)) as body:
        left, right = (turn_pan_tilt(body, Locale("en"), Asker(NOW), pan) for pan in (90, -90))
    assert (left.data["pan"], left.say) == (60, "Looking left, as far as I can.")
    assert right.data["pan"] == -45
    assert right.say.endswith("I keep within 45 degrees until my servos are calibrated.")
