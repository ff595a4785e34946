"""Typed turns: stopping one, waiting for one, and what is shown of it."""

import re
import threading

from playwright.async_api import expect

from robot.core.events import Part
from tests.support.browser import PHONE, both_ways, in_browser, type_to, visit, words_of
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.site import site

pytestmark = in_browser

MARKUP = "<img src=x onerror=\"document.title='run'\"><script>document.title='run'</script>"
LINES = {
    "en": ("Why is the sky blue?", "look left", "stop"),
    "ja": ("空はどうして青いの？", "左を向いて", "ストップ"),
}


async def send(page, text):
    await page.locator("#message").fill(text)
    await page.keyboard.press("Enter")


@both_ways
async def test_a_model_that_hangs_is_stopped_by_word_and_by_button(browser, language, width):
    (question, look_left, stop), words = LINES[language], words_of(language)
    with ScriptedLLM(lambda request: threading.Event().wait()) as llm:
        async with (
            site(llm, language=language) as robot,
            visit(browser, robot, width=width) as page,
        ):
            await expect(page.locator("#model")).to_have_text(words["models"]["connected"])
            await send(page, question)
            await expect(page.locator("#state")).to_have_text(words["thinking"])
            await type_to(page, stop)
            await expect(page.locator(".note")).to_have_text(words["stopped"])
            await expect(page.locator("#state")).to_have_text(words["asleep"])

            await send(page, question)
            await expect(page.locator("#state")).to_have_text(words["thinking"])
            await send(page, look_left)
            await expect(page.locator(".waiting")).to_have_text(look_left + words["waiting"])
            await page.get_by_role("button", name=words["stop"]).click()
            await expect(page.locator("#pan")).to_have_text("90°")
            await expect(page.locator(".heard")).to_have_text([question, stop, question, look_left])
            await expect(page.locator(".waiting")).to_have_count(0)
            await expect(page.locator("#stop")).to_be_hidden()


async def test_what_people_and_the_model_say_stays_text(browser):
    calls = [("remember", {"fact": MARKUP}), ("set_timer", {"seconds": 600, "label": "<b>x</b>"})]
    with ScriptedLLM(in_turn([*calls, (MARKUP, {MARKUP: MARKUP})], MARKUP)) as llm:
        async with site(llm, name="<u>Bo</u>") as robot, visit(browser, robot) as page:
            await type_to(page, MARKUP)
            await robot.post("say", {"text": MARKUP})
            robot.events.fail(Part.SLACK, MARKUP)
            for place in (".heard", ".reply", ".announced", "#last-heard", "#side", "#faults"):
                await expect(page.locator(place).first).to_contain_text(MARKUP)
            await expect(page.locator(".failed summary")).to_contain_text(f"{MARKUP} failed.")
            await expect(page.locator("#side")).to_contain_text("<b>x</b>")
            await expect(page.locator("body :is(img, script, u)")).to_have_count(0)
            assert await page.title() == "<u>Bo</u>"


async def test_it_is_japanese_throughout_and_a_conversion_sends_nothing(browser):
    with ScriptedLLM(in_turn([("turn_pan_tilt", {"pan": "left"})], "できません。", 401)) as llm:
        async with (
            site(llm, language="ja", name="ロボ") as robot,
            visit(browser, robot, width=PHONE) as page,
        ):
            box = page.locator("#message")
            await box.focus()
            devtools = await page.context.new_cdp_session(page)
            composition = {"text": "そら", "selectionStart": 2, "selectionEnd": 2}
            await devtools.send("Input.imeSetComposition", composition)
            await page.keyboard.press("Enter")
            await page.keyboard.insert_text("空はどうして青いの？")
            as_in_safari = {"key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
            await devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", **as_in_safari})
            await expect(box).to_have_value("空はどうして青いの？")

            await page.keyboard.press("Enter")
            await expect(page.locator(".failed summary")).to_have_text(
                "首を動かす （失敗しました）"
            )
            await type_to(page, "海はどうして青いの？")
            await expect(page.locator("#model")).to_have_text("モデルを使えません")

            robot.events.fail(Part.MICROPHONE, "Device unavailable. Run `robot doctor`.")
            await page.get_by_text("マイクが使えません").click()
            await expect(page.get_by_text("マイクの接続を確認し")).to_be_visible()
            await send(page, "あ" * 4001)
            await expect(page.locator("#problem")).to_contain_text("4000文字以内")
            links, problem = [await page.locator(at).bounding_box() for at in ("#top", "#problem")]
            assert problem["y"] >= links["y"] + links["height"]
            await page.evaluate("import('./link.js').then(({ tell }) => tell('look', { pan: '' }))")
            await expect(page.locator("#problem")).to_contain_text("値を確認してください")

            for place in ("#top", "#front", "#problem"):
                shown = await page.locator(place).inner_text()
                assert set(re.findall("[A-Za-z]+", shown)) <= {"ms", "API", "robot", "doctor"}
