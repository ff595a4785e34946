import pytest
from playwright.async_api import async_playwright, expect

from tests.skills.lists.helpers import listed
from tests.support.browser import chromium_options
from tests.support.site import site

MARKUP = "<b>jam</b>"
expect.set_options(timeout=30_000)


async def test_two_phones_can_tick_the_same_item_and_speech_can_undo_it():
    async with site() as robot, robot.watch() as page:
        await robot.post("page/lists/add", {"name": "shopping", "text": "tea and jam"})
        view = await page.sees(lambda view: view["lists"][0]["items"])
        for _ in range(2):
            tick = {"id": view["lists"][0]["items"][0]["id"], "ticked": True}
            assert (await robot.post("page/lists/tick", tick)).is_success
        assert listed(robot) == {"shopping": ["jam"]}
        assert (await robot.ask("undo"))["reply"] == "Put tea back on the shopping list."


@pytest.mark.skipif(not chromium_options(), reason="needs chromium on PATH")
async def test_a_list_is_added_to_and_ticked_on_a_phone_and_by_keyboard():
    async with site(language="ja") as robot, async_playwright() as playwright:
        browser = await playwright.chromium.launch(**chromium_options())
        page = await browser.new_page(viewport={"width": 390, "height": 760})
        await page.goto(robot.url)
        card = page.get_by_role("region", name="リスト")
        await expect(card.get_by_role("button", name="買い物リスト")).to_be_visible()

        await card.get_by_role("textbox").fill(f"牛乳と卵、{MARKUP}")
        await card.get_by_role("button", name="追加").dblclick()
        await expect(card.get_by_role("listitem")).to_have_text(["牛乳", "卵", MARKUP])

        async with page.expect_response("**/tick"):
            await card.get_by_text("牛乳").dblclick()
        await page.keyboard.press("Tab")
        async with page.expect_response("**/tick"):
            await page.keyboard.press("Space")
        await expect(card.get_by_role("checkbox", checked=True)).to_have_count(2)
        await expect(card.get_by_label("卵")).to_be_focused()
        assert listed(robot) == {"shopping": [MARKUP]}

        await card.get_by_role("button", name="やることリスト").click()
        await card.get_by_role("textbox").fill("掃除")
        await page.keyboard.press("Enter")
        await expect(card.get_by_role("listitem")).to_have_text(["掃除"])
        assert listed(robot)["to-do"] == ["掃除"]
        assert await page.evaluate("document.documentElement.scrollWidth") <= 390
