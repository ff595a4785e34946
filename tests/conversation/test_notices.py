import pytest

from robot.core.events import Part
from robot.core.notices import Ending, Notice
from tests.support.desk import desk


class Doorbell:
    def __init__(self, notice):
        self.notice, self.told = notice, []

    def due(self):
        if isinstance(self.notice, Exception):
            raise self.notice
        return self.notice

    def began(self, notice):
        self.told.append("began")

    def ended(self, notice, ending):
        self.notice = None
        self.told.append(ending)


@pytest.mark.parametrize("ring_s", [0, 3])
async def test_any_source_is_told_how_its_notice_went(ring_s):
    doorbell = Doorbell(Notice("Someone is at the door.", ring_s))
    async with desk(sources=[doorbell]) as at:
        await at.until(lambda: len(doorbell.told) == 2)
        assert doorbell.told == ["began", Ending.HEARD]


async def test_a_withdrawn_announcement_stops():
    doorbell = Doorbell(Notice("Someone is at the door. " * 9))
    async with desk(sources=[doorbell]) as at:
        assert await at.wait(1)
        doorbell.notice = None
        assert (await at.wait(2), doorbell.told) == ([], ["began"])


async def test_a_failing_source_holds_up_no_other_and_is_asked_again():
    doorbell = Doorbell(OSError("broken"))
    async with desk(sources=[doorbell]) as at:
        await at.ring("set a timer for one second")
        await at.type("stop")
        doorbell.notice = Notice("Someone is at the door.")
        await at.until(lambda: doorbell.told)


async def test_a_fault_is_said_once_and_a_hiccup_not_at_all():
    async with desk() as at:
        at.robot.events.fail(Part.HEAD, "no answer")
        await at.wait(2)
        at.robot.events.recover(Part.HEAD)
        at.robot.events.fail(Part.MICROPHONE, "unplugged")
        await at.wait(20)
        assert at.announced == ["I can't hear. Please check my microphone."]


async def test_a_damaged_store_is_told_of_once():
    async with desk() as at:
        (at.robot.settings.data_folder / "timers.db").write_bytes(b"")
        await at.wait(20)
        assert [said[:30] for said in at.announced] == ["My list of timers was damaged."]


async def test_in_quiet_hours_an_alarm_rings_while_a_fault_and_a_missed_timer_wait():
    async with desk(conversation={"quiet_hours": ["22:00", "13:00"]}) as at:
        at.robot.events.fail(Part.HEAD, "no answer")
        await at.robot.hear("set a tea timer for one minute")
        await at.robot.hear("wake me at 12:30 pm")
        at.clock.advance(1200)
        assert await at.wait(5) == []
        at.clock.advance(595)
        assert await at.wait(1)
        await at.type("stop")
        assert await at.wait(5) == []
        at.clock.advance(1800)
        await at.until(lambda: len(at.announced) == 3)
        assert "You missed" in at.announced[1]
        assert "can't move my head" in at.announced[2]
