"""The system's own Chromium, for Playwright to drive.

A test that takes the `browser` fixture is marked `in_browser`. It shares an event loop with the
other such tests, so it opens its robot with `async with site()`, not with an async fixture.
"""

import os
import shutil
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import expect

from robot.language import Locale

NAMES = ("chromium", "chromium-browser", "google-chrome")
DESKTOP, PHONE = 1280, 390
# Chromium's fake microphone plays this from its start, each time that a page opens it.
MICROPHONE = Path(tempfile.gettempdir()) / f"robot-microphone-{os.getpid()}.wav"

expect.set_options(timeout=30_000)

in_browser = pytest.mark.asyncio(loop_scope="session")
both_ways = pytest.mark.parametrize(("language", "width"), [("en", DESKTOP), ("ja", PHONE)])


def chromium_options():
    """The keywords for `playwright.chromium.launch`, or None if there is no Chromium on PATH."""
    path = next(filter(None, map(shutil.which, NAMES)), None)
    return path and {
        "executable_path": path,
        "args": [
            "--disable-background-networking",
            "--no-proxy-server",
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-audio-capture={MICROPHONE}%noloop",
        ],
        "chromium_sandbox": os.getuid() != 0,  # Chromium cannot sandbox itself as root
    }


@asynccontextmanager
async def visit(browser, robot, *, width=DESKTOP, view="", connected=True, **options):
    """Fails if a script throws, the page breaks its own policy, or it asks anyone else."""
    viewport = {"width": width, "height": 760 if width == DESKTOP else 844}
    options = {"viewport": viewport, "reduced_motion": "reduce"} | options
    async with await browser.new_context(**options) as context:
        page, errors, urls = await context.new_page(), [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.on("request", lambda request: urls.append(request.url))
        await page.goto(f"{robot.url}#{view}" if view else robot.url)
        if connected:
            await page.locator("body:not(.stale)").wait_for()
        yield page
    assert not errors
    assert all(url.removeprefix("blob:").startswith(robot.url) for url in urls)


async def type_to(page, text):
    """Send a line, and wait for its turn to end."""
    await page.locator("#message").fill(text)
    async with page.expect_response("**/api/ask"):
        await page.keyboard.press("Enter")


async def tab_to(page, selector):
    for _ in range(60):
        await page.keyboard.press("Tab")
        if await page.locator(f"{selector}:focus").count():
            return
    pytest.fail(f"Tab never reaches {selector}")


def words_of(language):
    return Locale(language).data("page")
