"""One photograph of each of two people: learned as it is, then seen mirrored and dimmer."""

from datetime import time
from pathlib import Path

import cv2
import numpy as np
import pytest
from pytest import approx

from hardware.sim import camera
from hardware.sim.room import PX_PER_DEG, draw_room
from robot.core.errors import RobotError
from robot.core.threads import in_thread
from robot.skills.people import files
from robot.skills.people.faces.watch import Watch
from robot.skills.people.store import People
from tests.support.clock import VirtualClock
from tests.support.faces import photograph
from tests.support.robot import typed_robot

CAMERA = {"enabled": True}
WIDTHS_DEG = {"Eileen": 50, "Grace": 26}  # so that each face is about ten degrees wide


@pytest.fixture
def hang(monkeypatch):
    """Hangs photographs in the simulated room, each at a pan, in place of those before."""
    room = draw_room(None)
    monkeypatch.setattr(camera, "draw_room", lambda _: room)

    def hang(*, altered=False, **pans):
        room[:] = draw_room(None)
        for name, pan in pans.items():
            size = WIDTHS_DEG[name] * PX_PER_DEG
            picture = cv2.resize(photograph(name)[:512], (size, size), interpolation=cv2.INTER_AREA)
            left, top = (180 - pan) * PX_PER_DEG - size // 2, 78 * PX_PER_DEG
            room[top : top + size, left : left + size] = (
                picture[:, ::-1] * 0.7 if altered else picture
            )

    return hang


def saved(name, picture):
    cv2.imwrite(name, picture)
    return Path(name)


async def test_a_face_is_learned_then_named_searched_for_and_forgotten(hang):
    async with typed_robot(camera=CAMERA) as robot:

        async def reply(text):
            return (await robot.hear(text)).reply

        hang(Eileen=-14, Grace=20)
        assert "more than one face" in await reply("I'm Grace, learn my face")
        hang(Grace=0)
        assert await reply("Learn my face") == "Look at me, and tell me your name."
        assert await reply("Grace") == "Thank you, Grace. I know your face now."

        hang(Eileen=-14, Grace=20, altered=True)
        assert await reply("Who do you see?") == "I see Grace and someone I don't know."
        hang(Eileen=0, Grace=58, altered=True)
        turn = await robot.hear("Graceさんの方を見て")
        assert (turn.reply, robot.body.head.pose.pan) == (
            "Graceさん、見つけました。",
            approx(58, abs=3),
        )

        assert await reply("Who am I?") == "I see Grace."
        assert await reply("Follow Grace") == "I'll keep my eyes on Grace."
        assert robot.body.head.following

        await reply("Forget Grace's face")
        assert await reply("Yes") == "I've forgotten Grace's face."
        assert robot.services[People].names() == []


async def test_pictures_are_enrolled_from_files_only_with_exactly_one_face():
    eileen, grace = photograph("Eileen"), photograph("Grace")[:512]
    both = saved("both.png", np.hstack([eileen, grace]))
    Path("cut.png").write_bytes(both.read_bytes()[:40])
    Path("phone.heic").write_bytes(b"\0\0\0\x18ftypheic")
    async with typed_robot() as robot:
        for picture, reason in [
            (both, "shows 2 faces"),
            (saved("cup.jpg", photograph("coffee")), "shows no face"),
            (Path("phone.heic"), "is not JPEG"),
            (Path("cut.png"), "it is damaged"),
        ]:
            with pytest.raises(RobotError, match=reason):
                files.enrol(robot.services, "Eileen", [], [picture])
        files.enrol(robot.services, "Eileen", [], [saved("eileen.png", eileen)])
        assert files.identify(robot.services, saved("her.jpg", eileen[:300, ::-1])) == "Eileen"
        assert files.identify(robot.services, saved("other.jpg", grace)) == ""
        afar = np.pad(eileen, ((500, 500), (750, 750), (0, 0)))
        assert files.identify(robot.services, saved("afar.jpg", afar)) == "Eileen"
        assert files.identify(robot.services, saved("side.tiff", np.rot90(eileen))) == "Eileen"
        with pytest.raises(RobotError, match="not the face enrolled as Eileen"):
            files.enrol(robot.services, "Eileen", [], [Path("other.jpg")])
        with pytest.raises(RobotError, match="is enrolled as Eileen"):
            files.enrol(robot.services, "Grace", [], [Path("her.jpg")])


async def test_a_greeting_comes_once_in_its_hours_and_never_in_quiet_ones(hang):
    hang(Grace=0)
    clock = VirtualClock()  # at noon
    tables = {"people": {"greet_every_h": 2}, "conversation": {"quiet_hours": [time(14), time(15)]}}
    async with typed_robot(clock=clock, camera=CAMERA, timezone="UTC", **tables) as robot:
        files.enrol(robot.services, "Grace", [], [saved("grace.png", photograph("Grace"))])
        greetings = []
        for _ in range(4):
            await in_thread(robot.services[Watch].glance, robot.services)
            greetings.append(len(robot.announcements.waiting))
            clock.advance(3600)
        assert greetings == [1, 1, 1, 2]
        assert robot.announcements.waiting[0] == "Hello, Grace."
