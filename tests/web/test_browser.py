"""The page in real Chromium, on a robot with no sound device."""

import asyncio
import re

from playwright.async_api import expect

from robot.core.events import Part
from tests.support.browser import in_browser, tab_to, type_to, visit
from tests.support.clock import VirtualClock
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.site import TOKEN, site
from tests.support.waiting import until

pytestmark = in_browser

MARKUP = "<img src=x onerror=\"document.title='run'\"><script>document.title='run'</script>"


async def face_comes(page, where):
    """Wait until the drawn visor's middle, as a share of the head's radius, satisfies `where`."""
    async with asyncio.timeout(30):
        while True:
            box = await page.locator("#visor").evaluate(
                "visor => { const { x, width } = visor.getBBox(); return x + width / 2 }"
            )
            if where(box / 110):
                return
            await asyncio.sleep(0.05)


async def test_a_typed_command_turns_the_head(browser):
    async with site() as robot, visit(browser, robot) as page:
        await face_comes(page, lambda x: abs(x) < 0.05)
        await type_to(page, "look left")
        await face_comes(page, lambda x: x > 0.6)  # its left is our right
        await expect(page.locator("#pan")).to_have_text("90°")
        await expect(page.locator("#tilt-pulse")).to_have_text("1498 µs")
        await expect(page.locator(".call summary")).to_have_text("turn_pan_tilt pan: 90")
        await expect(page.locator(".reply")).to_have_text("Looking left.")
        await expect(page.locator(".stages")).to_contain_text(re.compile(r"written \d+ ms"))


async def test_what_people_and_the_model_say_stays_text(browser):
    calls = [("remember", {"fact": MARKUP}), ("set_timer", {"seconds": 600, "label": "<b>x</b>"})]
    with ScriptedLLM(in_turn([*calls, (MARKUP, {MARKUP: MARKUP})], MARKUP)) as llm:
        async with site(llm, name="<u>Bo</u>") as robot, visit(browser, robot) as page:
            await type_to(page, MARKUP)
            await robot.post("say", {"text": MARKUP})
            robot.events.fail(Part.SLACK, MARKUP)
            for place in (".heard", ".reply", ".announced", ".failed", "#memories", "#faults"):
                await expect(page.locator(place).first).to_contain_text(MARKUP)
            await expect(page.locator("#timers")).to_contain_text("<b>x</b>")
            await expect(page.locator("body :is(img, script, u)")).to_have_count(0)
            assert await page.title() == "<u>Bo</u>"


async def test_the_keyboard_reaches_every_control(browser):
    async with site() as robot, visit(browser, robot) as page:
        keyboard = page.keyboard
        await tab_to(page, "#view")
        for key in ("ArrowRight", "ArrowRight", "ArrowUp"):
            await keyboard.press(key)
        await expect(page.locator("#gauges b")).to_have_text(["20°", "-10°"])

        await tab_to(page, "#wake")
        await keyboard.press("Enter")
        await expect(page.locator("#state")).to_have_text("Listening")
        await tab_to(page, "#mute")
        await keyboard.press("Space")
        await expect(page.locator("#state")).to_have_text("Muted")
        assert robot.conversation.talk.muted

        await tab_to(page, "#message")


async def test_dragging_steers_and_the_light_and_level_show(browser):
    async with site() as robot, visit(browser, robot) as page:
        box = await page.locator("#view").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await page.mouse.move(x, y)
        await page.mouse.down()
        await page.mouse.move(x - box["width"] / 5, y + box["width"] / 10, steps=8)
        await page.mouse.up()
        await expect(page.locator("#gauges b")).to_have_text(["-44°", "22°"])

        robot.events.microphone_dbfs = -20
        await expect(page.get_by_role("meter")).to_have_attribute("aria-valuenow", "8")
        await expect(page.locator("#light")).to_have_css("opacity", "0")
        robot.conversation.mute(True)
        await expect(page.locator("#light")).not_to_have_css("opacity", "0")


async def test_it_reconnects_to_a_restarted_robot_and_loses_nothing_typed(browser):
    async with site() as first, visit(browser, first) as page:
        await type_to(page, "look left")
        await expect(page.locator("#pan")).to_have_text("90°")
        await first.conversation.dialogue.written_down()
        await first.stop_serving()
        await expect(page.locator("#state")).to_have_text("Reconnecting…")
        await page.locator("#message").fill("look right")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("does not answer")

        async with site(web={"port": first.port}):
            await expect(page.locator("#pan")).to_have_text("0°")
            await page.keyboard.press("Enter")
            await expect(page.locator(".heard")).to_have_text(["look left", "look right"])


async def test_it_gives_up_a_connection_that_has_gone_silent(browser):
    async with site(clock=VirtualClock()) as robot, visit(browser, robot) as page:
        await page.clock.install()
        await page.reload()
        await expect(page.locator("#state")).to_have_text("Asleep")
        async with page.expect_websocket():
            await page.clock.run_for(20_000)  # the robot's clock stands, so no heartbeat comes


async def test_a_hidden_tab_lets_go_and_catches_up_on_return(browser):
    hide = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    async with site() as robot, visit(browser, robot) as page:
        async with page.expect_websocket() as opened:
            await page.reload()
        await expect(page.locator("#state")).to_have_text("Asleep")
        await page.evaluate(hide, True)
        await until((await opened.value).is_closed)
        await robot.ask("look left")
        await page.evaluate(hide, False)
        await expect(page.locator(".reply")).to_have_text("Looking left.")


async def test_it_asks_for_the_token_once(browser, monkeypatch):
    monkeypatch.setenv("WEB_TOKEN", TOKEN)
    async with site() as robot, visit(browser, robot, connected=False) as page:
        for note, token in (("asks for its WEB_TOKEN", "mistyped"), ("not the token", TOKEN)):
            await expect(page.get_by_role("dialog")).to_contain_text(note)
            await page.keyboard.insert_text(token)
            await page.keyboard.press("Enter")
        await expect(page.locator("#state")).to_have_text("Asleep")
        await page.reload()
        await expect(page.locator("#state")).to_have_text("Asleep")


async def test_it_fits_a_phone_in_japanese(browser):
    async with site(language="ja") as robot, visit(browser, robot, width=320) as page:
        robot.events.fail(Part.MICROPHONE, "No microphone was found.")
        await page.get_by_role("button", name="左を向いて").click()
        await until(lambda: robot.body.head.pose.pan == 90)
        await type_to(page, "x" * 300)
        await expect(page.locator(".heard")).to_have_count(2)
        await expect(page.get_by_text("マイクが使えません")).to_be_visible()
        await expect(page.locator("#controls button")).to_have_text(["起こす", "ミュート"])
        await expect(page.locator("html")).to_have_attribute("lang", "ja")
        for scroller in ("html", "#scroll"):
            assert await page.locator(scroller).evaluate(
                "box => box.scrollWidth <= box.clientWidth"
            )
