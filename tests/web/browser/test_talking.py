"""Chromium's fake microphone, the real recogniser, and a voice of tones."""

from contextlib import closing

import pytest
import soundfile
from playwright.async_api import expect

from robot.core.threads import in_thread
from robot.hearing.ear import Ear
from tests.support.browser import (
    MICROPHONE,
    PHONE,
    both_ways,
    in_browser,
    visit,
    words_of,
)
from tests.support.desk import Loudspeaker
from tests.support.site import site
from tests.support.speech import RATE, silence, spoken
from tests.support.synthesis import OpenAISpeech

pytestmark = in_browser

LOOK_LEFT = {"en": ("Look left.", "Looking left."), "ja": ("左を向いて。", "左を向きます。")}
# It only watches what the page asks of the browser.
WATCH = """() => {
    const { mediaDevices } = navigator, open = mediaDevices.getUserMedia.bind(mediaDevices);
    mediaDevices.getUserMedia = async (wish) => {
        const stream = await open(wish);
        [window.track] = stream.getTracks();
        return stream;
    };
    window.playedS = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (at) {
        if (this.buffer.getChannelData(0).some((x) => x > 0.1)) playedS += this.buffer.duration;
        start.call(this, at);
    };
}"""


@pytest.fixture
def microphone():
    """Gives it something to say, and returns how many milliseconds that takes."""

    def load(text, language):
        sound = [*silence(0.5), *spoken(text, language), *silence(0.4)]
        soundfile.write(MICROPHONE, sound, RATE, "PCM_16")
        return 1000 * len(sound) / RATE

    yield load
    MICROPHONE.unlink(missing_ok=True)


async def hold(page, width, on):
    """By finger on a phone, and by keyboard on a desktop."""
    if width != PHONE:
        await page.locator("#talk").focus()
        return await (page.keyboard.down if on else page.keyboard.up)("Space")
    box = await page.locator("#talk").bounding_box()
    fingers = [{"x": box["x"] + 20, "y": box["y"] + 20}] if on else []
    touch = {"type": "touchStart" if on else "touchEnd", "touchPoints": fingers}
    return await page.devtools.send("Input.dispatchTouchEvent", touch)


@both_ways
async def test_what_is_said_to_the_browser_is_answered_there(browser, microphone, language, width):
    (request, reply), words = LOOK_LEFT[language], words_of(language)
    length_ms = microphone(request, language)
    options = {"width": width, "permissions": ["microphone"], "has_touch": width == PHONE}
    with OpenAISpeech() as voice:
        async with (
            site(language=language, tts=voice.tts) as robot,
            visit(browser, robot, **options) as page,
        ):
            conversation, vocaliser = robot.conversation, robot.conversation.vocaliser
            conversation.ear = await in_thread(Ear, robot.settings, robot.events, print)
            await in_thread(vocaliser.load)
            vocaliser.audio = Loudspeaker()
            conversation.mute(True)  # which is about the robot's own microphone
            page.devtools = await page.context.new_cdp_session(page)
            await page.evaluate(WATCH)
            with closing(conversation.ear):
                await hold(page, width, True)
                await expect(page.locator("#talk-note")).to_have_text(words["talking"]["held"])
                await page.wait_for_function(f"() => track.stats.totalFramesDuration > {length_ms}")
                await hold(page, width, False)
                await expect(page.locator(".reply")).to_have_text(reply)
            await expect(page.locator("#pan")).to_have_text("90°")
            await page.wait_for_function("() => playedS > 0.9")
            assert not vocaliser.audio.run(1)
            assert await page.evaluate("track.readyState") == "ended"
            assert conversation.talk.muted

            await page.clock.install()
            await page.locator("#talk").dispatch_event("click")  # as a screen reader does
            await expect(page.locator("#talk-note")).to_have_text(words["talking"]["tapped"])
            await page.clock.fast_forward(30_000)
            too_long = words["spoke_too_long"].format(limit=30)
            await expect(page.locator("#problem")).to_have_text(too_long)
            await page.wait_for_function("() => track.readyState == 'ended'")


async def test_over_plain_http_it_says_why_there_is_no_microphone(browser):
    async with site(language="ja") as robot, await browser.new_context() as context:

        async def from_the_robot(route):
            response = await robot.get(route.request.url.removeprefix(address))
            kind = response.headers["content-type"]
            await route.fulfill(
                status=response.status_code, body=response.content, content_type=kind
            )

        # Playwright answers for this name, so nothing is looked up.
        address, page = "http://robot.test/", await context.new_page()
        await page.route(f"{address}**", from_the_robot)
        await page.goto(address)
        await page.get_by_text("再接続しています").wait_for()
        await page.get_by_role("button", name="押しながら話す").click()
        await expect(page.locator("#problem")).to_contain_text("SSH トンネルか HTTPS")
