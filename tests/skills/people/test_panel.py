import pytest
from playwright.async_api import async_playwright, expect

from robot.skills.people.store import People
from tests.support.browser import chromium_options
from tests.support.people import JOHN, LINDA, enrol
from tests.support.site import site

MARKUP = "<i>Linda</i>"
expect.set_options(timeout=30_000)


@pytest.mark.skipif(not chromium_options(), reason="needs chromium on PATH")
async def test_the_page_lists_people_and_removes_one_after_asking():
    async with site() as robot, async_playwright() as playwright:
        enrol(robot.services, "John", JOHN)
        enrol(robot.services, MARKUP, LINDA)
        browser = await playwright.chromium.launch(**chromium_options())
        page = await browser.new_page()
        await page.goto(robot.url)
        card = page.get_by_role("region", name="People")
        await expect(card.locator("b")).to_have_text(["John", MARKUP])

        page.once("dialog", lambda dialog: dialog.accept())
        await card.get_by_role("button", name="Remove: John").click()
        await expect(card.locator("b")).to_have_text([MARKUP])
        assert robot.services[People].names() == [MARKUP]
