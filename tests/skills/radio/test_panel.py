import pytest
from playwright.async_api import async_playwright, expect

from tests.support.browser import chromium_options
from tests.support.desk import Loudspeaker
from tests.support.site import site
from tests.support.station import live, tone

MARKUP = "<b>Live</b> at noon"
expect.set_options(timeout=30_000)


@pytest.mark.skipif(not chromium_options(), reason="needs chromium on PATH")
async def test_the_page_plays_pauses_and_stops_and_titles_stay_text(settings, server):
    server.pages["/jazz"] = live(tone(), MARKUP)
    async with site(radio=settings) as robot, async_playwright() as playwright:
        robot.music.audio, robot.music.is_audible = Loudspeaker(), lambda: True
        browser = await playwright.chromium.launch(**chromium_options())
        page = await browser.new_page(viewport={"width": 390, "height": 760})
        await page.goto(robot.url)
        card = page.get_by_role("region", name="Radio")

        await card.get_by_label("Station or music").fill("jazz fm")
        await card.get_by_role("button", name="Play").click()
        await expect(card).to_contain_text(MARKUP)
        await card.get_by_role("button", name="Pause").click()
        await expect(card).to_contain_text("paused")
        assert not robot.music.is_playing
        await card.get_by_role("button", name="Play").click()
        await expect(card).to_contain_text(MARKUP)
        await card.get_by_role("button", name="Stop").click()
        await expect(card.get_by_text("Jazz FM")).to_be_hidden()
        assert not robot.music.is_playing
