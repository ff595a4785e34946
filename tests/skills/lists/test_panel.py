from playwright.async_api import expect

from tests.skills.lists.helpers import listed
from tests.support.browser import both_ways, in_browser, visit
from tests.support.panels import MARKUP, Card, double_click_slowly, press, undo, view_of
from tests.support.site import site

TYPED = {"en": f"milk, eggs and {MARKUP}", "ja": f"milk、eggs、{MARKUP}"}


async def shown(robot):
    return (await view_of(robot, "lists"))[0]["items"]


async def test_two_phones_can_tick_the_same_item_and_speech_can_undo_it():
    async with site() as robot:
        await press(robot, "lists/add", name="shopping", text="tea and jam")
        tea = (await shown(robot))[0]["id"]
        for _ in range(2):
            assert "error" not in await press(robot, "lists/tick", id=tea, ticked=True)
        assert listed(robot) == {"shopping": ["jam"]}
        assert (await robot.ask("undo"))["reply"] == "Put tea back on the shopping list."


async def test_clearing_takes_one_lists_rows_and_undo_brings_back_the_unticked():
    async with site() as robot:
        await press(robot, "lists/add", name="shopping", text="tea and jam")
        await press(robot, "lists/add", name="to-do", text="sweep")
        await press(robot, "lists/tick", id=(await shown(robot))[0]["id"], ticked=True)
        assert "error" in await press(robot, "lists/clear", name="")
        cleared = await press(robot, "lists/clear", name="shopping")
        assert (await shown(robot), listed(robot)) == ([], {"to-do": ["sweep"]})
        await undo(robot, cleared)
        assert listed(robot) == {"shopping": ["jam"], "to-do": ["sweep"]}


@in_browser
@both_ways
async def test_a_list_is_added_to_ticked_thinned_begun_and_cleared(browser, language, width):
    async with site(language=language) as robot, visit(browser, robot, width=width) as page:
        card = Card(page, "lists", language)
        items = card.rows.locator("label")
        await card.field("new_item").fill(TYPED[language])
        await card.button("add").dblclick()
        await expect(items).to_have_text(["milk", "eggs", MARKUP])

        await double_click_slowly(card.button("remove", "milk"), "remove", items, ["eggs", MARKUP])
        await card.undo.click()
        await expect(items).to_have_text(["milk", "eggs", MARKUP])

        async with page.expect_response("**/tick"):
            await items.first.dblclick()
        eggs = card.whole.get_by_role("checkbox", name="eggs")
        async with page.expect_response("**/tick"):
            await eggs.press("Space")
        await expect(card.whole.get_by_role("checkbox", checked=True)).to_have_count(2)
        await expect(eggs).to_be_focused()
        assert listed(robot) == {"shopping": [MARKUP]}

        await card.button("new_list").click()
        for typed, key in (("Camp", "Tab"), ("tent", "Enter")):
            await page.keyboard.insert_text(typed)
            await page.keyboard.press(key)
        await expect(items).to_have_text(["tent"])
        assert await card.fits()
        await card.button("clear").click()
        await expect(items).to_have_count(3)
        assert listed(robot) == {"shopping": [MARKUP]}
