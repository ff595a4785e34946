from playwright.async_api import expect

from tests.support.browser import both_ways, in_browser, visit
from tests.support.panels import Card
from tests.support.site import site


@in_browser
@both_ways
async def test_the_slider_sets_the_volume_and_silence_keeps_it(browser, language, width):
    async with site(language=language) as robot, visit(browser, robot, width=width) as page:
        card = Card(page, "volume", language)
        slider = card.whole.get_by_role("slider")
        await slider.press("ArrowLeft")
        await expect(card.whole).to_contain_text("75%")
        await card.button("silence").dblclick()
        await expect(slider).to_have_value("0")
        assert robot.volume.percent == 0
        await card.button("silence").click()
        await expect(slider).to_have_value("75")
        assert await card.fits()
