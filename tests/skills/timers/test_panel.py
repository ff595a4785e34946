import pytest
from playwright.async_api import expect

from robot.core.events import Part
from tests.support.browser import both_ways, in_browser, visit
from tests.support.clock import VirtualClock
from tests.support.panels import MARKUP, Card, double_click_slowly, press, undo, view_of
from tests.support.site import site
from tests.support.waiting import until

DAILY = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH_SOUNDS = """() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = new Set();
    AudioBufferSourceNode.prototype.start = function () {
        sounds.add(this);
        this.addEventListener("ended", () => sounds.delete(this));
        start.call(this);
    };
}"""
IS_AUDIBLE = """() => [...sounds].some(
    ({ context, buffer }) => context.state === "running" && buffer.getChannelData(0).some(Boolean)
)"""


def sunday_noon(**tables):
    return site(clock=VirtualClock(), timezone="UTC", **tables)


def due(robot):
    return [f"{entry.due:%a %H:%M}" for entry in robot.schedule.read()]


async def ringing(robot):
    return [ring["text"] for ring in (await view_of(robot, "timers"))["ringing"]]


async def test_stop_ends_the_ring_and_keeps_a_daily_alarm():
    async with sunday_noon() as robot:
        alarm = await press(robot, "timers/set_reminder", time="12:05", repeat=DAILY)
        later = robot.schedule.add_timer(3600)
        robot.clock.advance(300)
        await until(lambda: robot.conversation.talk.ringing)
        assert await ringing(robot) == ["It's 12:05 PM. This is your alarm."]
        for _ in range(2):
            await press(robot, "timers/stop_ring", ids=[alarm["data"]["id"], later.id])
        await until(lambda: not robot.conversation.talk.ringing)
        assert (due(robot), await ringing(robot)) == (["Sun 13:00", "Mon 12:05"], [])


async def test_snooze_puts_a_ring_off_once_however_often_it_is_pressed():
    async with sunday_noon() as robot:
        alarm = await press(robot, "timers/set_reminder", time="12:05", repeat=DAILY)
        robot.clock.advance(300)
        await until(lambda: robot.conversation.talk.ringing)
        answers = [
            await press(robot, "timers/snooze_ring", ids=[alarm["data"]["id"]]) for _ in "12"
        ]
        assert answers[0]["said"] == "Snoozed for 5 minutes."
        assert answers[1] == {"error": "Nothing is ringing."}
        await until(lambda: not robot.conversation.talk.ringing)
        assert due(robot) == ["Sun 12:10", "Mon 12:05"]


async def test_with_no_speaker_finished_timers_leave_the_list_and_wait_as_missed():
    async with sunday_noon() as robot:
        ids = [robot.schedule.add_timer(60, label).id for label in ("tea", "egg")]
        robot.clock.advance(3600)
        view = await view_of(robot, "timers")
        assert (view["set"], view["sounding"]) == ([], False)
        assert await ringing(robot) == [
            f"You missed a timer that ended today at 12:01 PM: {label}." for label in ("tea", "egg")
        ]
        await press(robot, "timers/stop_ring", ids=ids)
        assert due(robot) == []


async def test_a_skipped_day_is_named_and_can_be_given_back():
    async with sunday_noon() as robot:
        id = (await press(robot, "timers/set_reminder", time="7:00", repeat=DAILY))["data"]["id"]
        await press(robot, "timers/cancel_timers", ids=[id], day="2026-07-06")
        assert (await view_of(robot, "timers"))["set"][0]["skipped"] == "It won't ring tomorrow."
        given_back = await press(robot, "timers/unskip", id=id)
        assert due(robot) == ["Mon 07:00"]
        await undo(robot, given_back)
        assert due(robot) == ["Tue 07:00"]


@pytest.mark.parametrize(
    ("when", "days"),
    [
        ({"day": "2026-08-01"}, ""),
        ({"repeat": ["monday", "friday"]}, "every Monday and Friday"),
        ({"repeat": ["tuesday"], "every": "2 weeks"}, "every other Tuesday"),
        (
            {"repeat": ["friday"], "every": "month", "nth": [-1]},
            "on the last Friday of every month",
        ),
        ({"every": "month", "nth": [15]}, "on the 15th of every month"),
        ({"every": "5 hours"}, "every 5 hours"),
    ],
)
async def test_a_repeat_names_its_days_and_saving_its_form_untouched_moves_nothing(when, days):
    async with sunday_noon() as robot:
        await press(robot, "timers/set_reminder", time="11:00", label="bins", **when)
        robot.clock.advance(3600)
        (before,) = (await view_of(robot, "timers"))["set"]
        assert before["days"] == days
        assert (await press(robot, "timers/set_reminder", id=before["id"], **before["when"]))[
            "said"
        ]
        assert (await view_of(robot, "timers"))["set"] == [before]


@in_browser
@both_ways
async def test_timers_and_alarms_are_set_changed_rung_and_cancelled(browser, language, width):
    async with sunday_noon(language=language) as robot, visit(browser, robot, width=width) as page:
        card = Card(page, "timers", language)
        await set_and_edit_an_alarm(robot, card)
        await run_timers(robot, card)
        await let_them_ring(robot, card)

        await robot.stop_serving()
        await expect(card.whole.locator(".countdown")).to_have_text(["–:––"])


async def set_and_edit_an_alarm(robot, card):
    await card.button("new_alarm").click()
    await card.field("time").fill("12:30")
    for day in ("sunday", "monday"):
        await card.whole.get_by_label(card.words["weekdays"][day], exact=True).check()
    assert await card.fits()
    await card.button("save").dblclick()
    days = {"en": "every Monday and Sunday", "ja": "毎週月曜日と日曜日"}[robot.settings.language]
    await expect(card.rows).to_contain_text([days])

    await card.rows.get_by_text(card.words["edit"]).click()
    await card.field("time").fill("12:20")
    await card.field("label").fill(MARKUP)
    await card.page.keyboard.press("Enter")
    await expect(card.rows).to_contain_text([MARKUP])
    await expect(card.rows.get_by_text(card.words["edit"])).to_be_focused()
    assert due(robot) == ["Sun 12:20"]


async def run_timers(robot, card):
    page, left = card.page, card.whole.locator(".countdown")
    robot.schedule.add_timer(900, "egg")
    await card.button("new_timer").click()
    await card.field("minutes").fill("10")
    await card.field("label").fill("tea")
    await page.keyboard.press("Enter")
    await card.button("one_more_minute", "tea").click()
    await expect(left).to_have_text(["11:00", "15:00"])
    await card.button("pause", "tea").press("Enter")
    await expect(card.button("resume", "tea")).to_be_enabled()
    await page.keyboard.press("Enter")
    await expect(card.button("pause", "tea")).to_be_focused()

    await double_click_slowly(card.button("cancel", "tea"), "cancel_timers", left, ["15:00"])
    await card.undo.click()
    await expect(left).to_have_text(["11:00", "15:00"])


async def let_them_ring(robot, card):
    page, name = card.page, robot.settings.name
    ring = page.get_by_role("region", name=card.words["ringing"])
    await page.evaluate(WATCH_SOUNDS)
    async with page.expect_websocket():
        await page.evaluate(HIDE, True)
    robot.clock.advance(660)
    await expect(page).not_to_have_title(name)
    assert "tea" in await page.title()
    await page.evaluate(HIDE, False)
    await expect(card.whole.locator(".countdown")).to_have_text(["4:00"])
    await expect(page.locator("#state")).to_have_text(card.words["ringing"])
    await page.evaluate("scrollTo(0, 0)")
    await expect(page.locator("#message")).to_be_in_viewport()
    assert not await page.evaluate(IS_AUDIBLE)
    robot.events.fail(Part.LOUDSPEAKER, "No speaker was found.")
    await page.wait_for_function(IS_AUDIBLE)
    await ring.get_by_role("button", name=card.words["snooze"]).click()
    await page.wait_for_function("() => !sounds.size")
    await expect(card.whole.locator(".countdown")).to_have_text(["4:00", "5:00"])

    robot.schedule.add_timer(3600, "roast")
    robot.clock.advance(540)
    await page.locator("#views a").last.click()
    await expect(ring).to_contain_text(MARKUP)
    await expect(ring).to_be_in_viewport()
    await ring.get_by_role("button", name=card.words["stop"]).click()
    await expect(page).to_have_title(name)
    await expect(ring).to_be_hidden()
    assert due(robot) == ["Sun 13:11", "Mon 12:20"]
    await page.go_back()
