"""Losing the robot, finding it again, and the token."""

from playwright.async_api import expect

from tests.support.browser import both_ways, in_browser, type_to, visit, words_of
from tests.support.clock import VirtualClock
from tests.support.site import TOKEN, site

pytestmark = in_browser

FOLLOW_ME = {"en": "follow me", "ja": "私を追いかけて"}


@both_ways
async def test_a_dead_robot_looks_dead_and_nothing_typed_is_lost(browser, language, width):
    words = words_of(language)
    async with (
        site(language=language, camera={"enabled": True}) as first,
        visit(browser, first, width=width) as page,
    ):
        first.schedule.add_timer(600, "pasta")
        await type_to(page, FOLLOW_ME[language])
        await expect(page.locator("#camera-used")).to_be_visible()
        await expect(page.locator("#side")).to_contain_text("pasta")
        await first.conversation.dialogue.written_down()

        await first.stop_serving()
        await expect(page.locator("#state")).to_have_text(words["offline"])
        await expect(page.locator("#lost")).to_have_text(words["lost"])
        await expect(page.locator("#camera-used")).to_be_hidden()
        await expect(page.locator("#light")).to_have_css("opacity", "0")
        await expect(page.locator("#side")).to_have_css("filter", "grayscale(1)")
        await page.clock.install()
        last_seen = await page.locator("#side").inner_text()
        await page.clock.run_for(3000)
        assert await page.locator("#side").inner_text() == last_seen

        await page.locator("#message").fill("look right")
        await page.keyboard.press("Enter")
        await expect(page.locator("#problem")).to_have_text(words["unreachable"])
        async with site(language=language, web={"port": first.port}):
            await expect(page.locator("#lost")).to_be_empty()
            await page.keyboard.press("Enter")
            await expect(page.locator(".heard")).to_have_text([FOLLOW_ME[language], "look right"])


async def test_a_silent_connection_is_replaced_and_a_hidden_tab_keeps_up(browser):
    hide = """() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    async with site(clock=VirtualClock()) as robot, visit(browser, robot) as page:
        await page.clock.install()
        async with page.expect_websocket(lambda socket: socket.url.endswith("?hidden")):
            await page.evaluate(hide)
        await robot.ask("what is two plus two")
        await expect(page.locator(".reply")).to_contain_text("4")
        await expect(page.locator("#lost")).to_be_empty()
        async with page.expect_websocket():
            await page.clock.run_for(20_000)  # the robot's clock stands, so no heartbeat comes


@both_ways
async def test_it_takes_the_tokens_whole_line_and_signs_out(browser, monkeypatch, language, width):
    monkeypatch.setenv("WEB_TOKEN", TOKEN)
    words = words_of(language)
    line = {"en": f"WEB_TOKEN={TOKEN}", "ja": f' export WEB_TOKEN="{TOKEN}" '}[language]
    async with (
        site(language=language) as robot,
        visit(browser, robot, width=width, connected=False) as page,
    ):
        for note, pasted in (("token_needed", "ちがう token"), ("token_wrong", line)):
            await expect(page.get_by_role("dialog")).to_contain_text(words[note])
            await page.keyboard.insert_text(pasted)
            await page.keyboard.press("Enter")
        await expect(page.locator("#state")).to_have_text(words["asleep"])
        assert await page.evaluate("localStorage.token") == TOKEN
        await page.get_by_role("button", name=words["sign_out"]).click()
        await expect(page.get_by_role("dialog")).to_contain_text(words["token_needed"])
