"""The skills' panels: through their routes, and in a browser."""

from playwright.async_api import expect

from robot.core.threads import in_thread
from robot.language import Locale

MARKUP = "<b>x</b>"


async def press(robot, route, **arguments):
    """The answer to a control: its data, `said` and `ticket`; or a `question`; or an `error`."""
    return (await robot.post(f"page/{route}", arguments)).json()


async def undo(robot, done):
    return await press(robot, "undo", ticket=done["ticket"])


async def view_of(robot, skill):
    site = robot.site(robot.conversation)
    return await in_thread(site.panels[skill].view, site.services())


class Card:
    """One skill's card. Its controls are found by the keys of their words."""

    def __init__(self, page, skill, language):
        self.page, self.words = page, Locale(language).of(skill)["page"]
        self.shell = Locale(language).data("page")
        self.whole = page.get_by_role("region", name=self.words["title"], exact=True)
        self.rows = self.whole.get_by_role("listitem")
        self.notice = page.locator("#notice")
        self.undo = self.notice.get_by_role("button")
        self.question = page.get_by_role("dialog")

    def button(self, key, row=None):
        """`row` is the name that a row gives its buttons."""
        name = self.words[key] + (f": {row}" if row else "")
        return self.whole.get_by_role("button", name=name, exact=True)

    def field(self, key):
        return self.whole.get_by_label(self.words[key], exact=True)

    async def fits(self):
        """Whether nothing has to be scrolled to sideways."""
        return await self.whole.evaluate(
            """card => [card, document.documentElement, ...card.querySelectorAll("ul")]
                .every(box => box.scrollWidth <= box.clientWidth)"""
        )


async def double_click_slowly(control, route, rows, texts):
    """The second click comes at the same spot, once the `rows` have shifted to show `texts`."""
    page = control.page
    async with page.expect_response(lambda response: response.url.endswith(route)) as answered:
        await control.click()
    said = (await (await answered.value).json())["said"]
    await expect(page.locator("#notice")).to_contain_text(said)
    await expect(rows).to_have_text(texts)
    await expect(page.locator(".shifted")).to_have_count(0)
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)
