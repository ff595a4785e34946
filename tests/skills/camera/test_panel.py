from playwright.async_api import expect

from tests.support.browser import both_ways, in_browser, visit
from tests.support.panels import Card, press
from tests.support.site import site


async def test_it_gives_no_picture_unless_it_is_enabled():
    async with site() as robot:
        assert "switched off" in (await press(robot, "camera/picture"))["error"]


@in_browser
@both_ways
async def test_the_switch_and_the_in_use_light_show_the_truth(browser, language, width):
    tables = {"language": language, "camera": {"enabled": True}}
    async with site(**tables) as robot, visit(browser, robot, width=width) as page:
        card = Card(page, "camera", language)
        switch = card.whole.get_by_role("switch")
        in_use = card.whole.get_by_text(card.words["camera_used"])
        await robot.ask("follow me")
        await expect(switch).to_be_checked()
        await expect(page.locator("#state")).to_have_text(card.words["following"])
        await switch.dblclick()
        await expect(switch).not_to_be_checked()
        assert not robot.body.head.following

        await expect(switch).to_be_enabled()
        await switch.press("Space")
        await expect(switch).to_be_checked()
        robot.body.head.stop_following()  # as the tracker does when nobody is there
        await expect(switch).not_to_be_checked()
        await expect(page.locator("#state")).to_have_text(card.shell["asleep"])

        await card.button("show").click()
        await expect(page.locator("#picture")).to_have_attribute("width", "640")
        await expect(in_use).to_be_visible()
        assert await card.fits()
        await robot.stop_serving()
        await expect(in_use).to_be_hidden()
        await expect(page.locator("#picture")).to_be_hidden()
