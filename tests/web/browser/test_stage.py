"""What a new owner sees first, and the head with its controls."""

import re

from playwright.async_api import expect

from robot.core.events import Part
from robot.models.progress import Progress, Stage
from tests.support.browser import PHONE, both_ways, in_browser, tab_to, type_to, visit, words_of
from tests.support.site import site

pytestmark = in_browser

CALL = {"en": "Say “Hey Jarvis”", "ja": "「ジャービス」と呼んでください"}
LOOK_LEFT = {"en": "Look left.", "ja": "左を向いて"}
TURN = {"en": "Turn the head", "ja": "首を動かす"}
FOLLOW_ME = {"en": "Follow me.", "ja": "私を追いかけて"}
KEYBOARD_PX = 380


async def face_is_right_of(page, share):
    """Wait until the drawn visor's middle is past this share of the head's radius."""
    middle = "(({ x, width }) => x + width / 2)(document.getElementById('visor').getBBox())"
    await page.wait_for_function(f"() => {middle} > {110 * share}")


async def expect_in_view(page):
    for selector in ("#view", "#message", "#talk", "#open-guide"):
        await expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    for scroller in ("html", "#scroll"):
        assert await page.locator(scroller).evaluate("box => box.scrollWidth <= box.clientWidth")


@both_ways
async def test_a_new_owner_learns_what_to_say_and_sees_it_done(browser, language, width):
    words = words_of(language)
    async with site(language=language) as robot, visit(browser, robot, width=width) as page:
        await expect(page.locator("html")).to_have_attribute("lang", language)
        await expect(page.locator("#call")).to_have_text(CALL[language])
        await expect(page.locator("#model")).to_have_text(words["models"]["none"])
        await expect(page.locator("#stage").get_by_text(words["own_sides"])).to_be_visible()
        robot.events.microphone_dbfs = -20
        await expect(page.locator("#level")).to_have_attribute("aria-valuenow", "8")

        await page.get_by_role("button", name=words["what_to_say"]).click()
        guide = page.get_by_role("dialog")
        await expect(guide).not_to_contain_text(FOLLOW_ME[language])  # it has no camera
        await guide.get_by_role("button", name=LOOK_LEFT[language]).click()
        await page.keyboard.press("Enter")
        await face_is_right_of(page, 0.6)  # its left is our right
        await expect(page.locator("#pan")).to_have_text("90°")
        await expect(page.locator("#side-faced")).to_have_text(words["own_left"])
        await expect(page.locator("#last-heard")).to_have_text(LOOK_LEFT[language])
        await expect(page.locator(".call summary")).to_have_text(TURN[language])
        await expect(page.locator(".stages")).to_contain_text(re.compile(r"\d+ ms"))

        download = page.locator("#stage a[href='#health']")
        robot.downloads = [Progress("whisper-base", Stage.FETCHING, 12, 293)]
        await expect(download).to_contain_text(re.compile("whisper-base.*12.*293"))
        await expect(page.locator("#call")).not_to_have_text(CALL[language])
        robot.downloads = []
        await expect(download).to_be_hidden()
        await expect(page.locator("#call")).to_have_text(CALL[language])

        robot.events.fail(Part.MICROPHONE, "No microphone was found.")
        robot.events.fail(Part.LOUDSPEAKER, "No speaker was found.")
        await expect(page.locator("#call")).not_to_have_text(CALL[language])
        await expect(page.locator("#wake")).to_be_disabled()  # or it would claim to be listening
        await type_to(page, "x" * 300)
        await expect(page.locator(".heard")).to_have_count(2)
        await expect_in_view(page)
        if width == PHONE:
            await page.set_viewport_size({"width": width, "height": 844 - KEYBOARD_PX})
            await expect_in_view(page)
            await page.set_viewport_size({"width": 320, "height": 640})
            await expect_in_view(page)


async def test_the_keyboard_and_the_mouse_steer_wake_and_mute(browser):
    async with site() as robot, visit(browser, robot) as page:
        await tab_to(page, "#view")
        for key in ("ArrowRight", "ArrowRight", "ArrowUp"):
            await page.keyboard.press(key)
        await expect(page.locator("#gauges b")).to_have_text(["20°", "-10°"])
        await expect(page.locator("#height-faced")).to_have_text("up")

        box = await page.locator("#view").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await page.mouse.move(x, y)
        await page.mouse.down()
        await page.mouse.move(x - box["width"] / 5, y + box["width"] / 10, steps=4)
        await page.mouse.up()
        await expect(page.locator("#gauges b")).to_have_text(["-24°", "12°"])

        await expect(page.locator("#light")).to_have_css("opacity", "0")
        await tab_to(page, "#wake")
        await page.keyboard.press("Enter")
        await expect(page.locator("#state")).to_have_text("Listening")
        await tab_to(page, "#mute")
        await page.keyboard.press("Space")
        await expect(page.locator("#state")).to_have_text("Muted")
        await expect(page.locator("#light")).not_to_have_css("opacity", "0")
        assert robot.conversation.talk.muted
        for selector in ("#open-guide", "#message", "#talk"):
            await tab_to(page, selector)
