"""Settings and Health in real Chromium."""

from zipfile import ZipFile

from playwright.async_api import expect
from pytest import approx

from robot.core.events import Part
from robot.language import Locale
from tests.support.browser import both_ways, in_browser, tab_to, visit
from tests.support.llm import ScriptedLLM
from tests.support.owner import owner, saved
from tests.support.waiting import until

pytestmark = [in_browser, both_ways]


async def fits(page):
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def test_settings(browser, language, width, no_sound_card, monkeypatch):
    monkeypatch.setenv("ROBOT_WEATHER__UNIT", "celsius")
    words = Locale(language).data("settings")
    llm_words, said = words["tables"]["llm"], words["page"]
    with ScriptedLLM(lambda request: "", models=("a", "b")) as llm:
        async with (
            owner(f'language = "{language}"') as me,
            visit(browser, me, width=width, view="settings") as page,
        ):
            await expect(page.locator("#setting-weather-unit")).to_be_disabled()
            await page.get_by_role("slider", name=said["volume"]).press("ArrowLeft")
            await until(lambda: me.robot.volume.percent == 75)

            address = page.get_by_role("textbox", name=llm_words["base_url"]["label"])
            await address.fill("my-pc:11434")
            await page.get_by_label(llm_words["base_url"]["key"], exact=True).fill("sk-0123456789")
            await page.locator("#setting-name").fill("<b>Ann</b>")
            await page.locator("#settings-view [type=time]").first.fill("22:00")
            await page.get_by_role("button", name=said["save"]).click()
            await expect(page.locator("#settings-view [type=time]").first).to_be_focused()
            await expect(address).to_have_accessible_description(
                f"{llm_words['base_url']['wrong']} {llm_words['base_url']['help']}"
            )
            await page.locator("#setting-audio-output-test").click()
            await expect(page.locator(".verdict[data-works=false]")).to_be_visible()
            await fits(page)

            await page.locator("#settings-view [type=time]").last.fill("07:00")
            await address.fill(llm.base_url.replace("127.", "１２７。"))
            await page.locator("#setting-llm-base_url-test").click()
            await expect(page.get_by_text(words["verdicts"]["models"])).to_be_visible()
            await page.locator("#setting-llm-model").fill("b")
            await tab_to(page, "#save")
            await page.keyboard.press("Enter")
            await expect(page.locator("#settings-status")).to_have_text(said["restarting"])
            await until(lambda: me.robot.restarts)
    assert (saved().name, saved().llm.model) == ("<b>Ann</b>", "b")
    assert saved().llm.base_url == llm.base_url
    assert [hour.hour for hour in saved().conversation.quiet_hours] == [22, 7]


async def test_health(browser, language, width):
    words = Locale(language).data("health")
    async with owner(f'language = "{language}"') as me:
        me.robot.events.fail(Part.MICROPHONE, "No microphone was found.")
        await me.robot.ask("what time is it")
        async with visit(browser, me, width=width, view="health") as page:
            cure = {"en": "No microphone was found.", "ja": "マイクが見つかりません。"}[language]
            await expect(page.locator("#failed-checks #check-microphone")).to_contain_text(cure)
            await expect(page.locator("#download-list")).to_contain_text("whisper-base")
            await expect(page.locator("#turn-list li")).to_have_count(1)

            pan, chip = words["axes"]["pan"], me.robot.body.chip
            centre = page.get_by_role("group", name=pan["trim_deg"], exact=True)
            await centre.get_by_role("button", name=pan["more"].format(degrees=5)).click()
            await expect(centre.locator("output")).to_have_text("5°")
            await until(lambda: chip.angles() == approx((5, 0), abs=0.7))
            await page.get_by_role("button", name=words["keep"]).click()
            await expect(page.get_by_text(words["kept_unsaved"])).to_be_visible()

            async with page.expect_download() as download:
                await page.get_by_role("button", name=words["backup"]).click()
            assert ZipFile(await (await download.value).path()).testzip() is None
            await fits(page)
