from playwright.async_api import expect

from tests.support.browser import both_ways, in_browser, visit
from tests.support.panels import Card, press
from tests.support.site import site


async def test_no_button_gets_round_the_guard_and_only_the_exposed_are_listed(stand_in):
    async with site(home={"url": stand_in.url}) as robot:
        devices = (await press(robot, "home/list_devices"))["data"]
        actions = {device["id"]: device["actions"] for device in devices}
        assert actions["lock.front"] == ["lock", "unlock"]
        hidden = {state["entity_id"] for state in stand_in.states()} - actions.keys()
        assert hidden
        for device, action in (("lock.front", "unlock"), ("scene.welcome", "on")):
            refused = await press(robot, "home/control_home?yes", device=device, action=action)
            assert "switched off in my settings" in refused["error"]
        assert stand_in.changes() == {}


@in_browser
@both_ways
async def test_a_lamp_obeys_at_once_and_a_lock_after_a_yes(browser, language, width, stand_in):
    tables = {"language": language, "home": {"url": stand_in.url, "allow_unlocking": True}}
    async with site(**tables) as robot, visit(browser, robot, width=width) as page:
        card = Card(page, "home", language)
        unlock = card.words["actions"]["unlock"]
        await card.whole.get_by_text(card.words["devices"], exact=True).click()
        lamp = card.rows.filter(has_text="Desk lamp")
        await lamp.get_by_role("spinbutton").fill("40")
        await page.keyboard.press("Enter")
        await expect(lamp).to_contain_text("40")
        assert await card.fits()

        await card.whole.get_by_role("button", name=f"{unlock}: Front door").dblclick()
        await expect(card.question).to_be_visible()
        assert "lock.front" not in stand_in.changes()
        async with page.expect_response("**/control_home?yes"):
            await card.question.get_by_role("button", name=unlock).click()
        assert stand_in.changes()["lock.front"] == "unlocked"
